import { setTimeout as sleep } from 'node:timers/promises';

const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** A target is `{ x, y }` in the viewport, or a Playwright locator, which stands for its centre. */
export async function pointOf(target) {
  if (!target.boundingBox) return target;
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real fingers: these go through the browser's hit testing, scrolling and `touch-action`. */
export async function touchScreen(page) {
  const devTools = await page.context().newCDPSession(page);
  const fingers = new Map();
  const send = (type, touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function place(type, target, id) {
    fingers.set(id, { ...(await pointOf(target)), id });
    await send(type, [...fingers.values()]);
  }

  const down = (target, id = 0) => place('touchStart', target, id);
  const move = (target, id = 0) => place('touchMove', target, id);

  async function up(id = 0) {
    const finger = fingers.get(id);
    fingers.delete(id);
    await send('touchEnd', [finger]);
  }

  async function tap(target, id = 0) {
    await down(target, id);
    await up(id);
  }

  /** `direction` is a name or `[dx, dy]`. A slow swipe is too slow to count as a flick. */
  async function swipe(target, direction, { distance = 80, slow = false, id = 0 } = {}) {
    const { x, y } = await pointOf(target);
    const [dx, dy] = DIRECTIONS[direction] ?? direction;
    const steps = slow ? 16 : 3;
    await down({ x, y }, id);
    for (let step = 1; step <= steps; step++) {
      if (slow) await sleep(40);
      const travelled = (distance * step) / steps;
      await move({ x: x + dx * travelled, y: y + dy * travelled }, id);
    }
    await up(id);
  }

  return { down, move, up, tap, swipe };
}
