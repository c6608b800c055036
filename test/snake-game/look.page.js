import assert from 'node:assert/strict';
import { test } from 'node:test';
import { part, SCRIPT, stateOf, until } from '../host-pages/games.js';
import { before } from '../host-pages/probe.js';
import { open } from '../support/page.js';

const LANE = '............/..>...*...../............/............/*...........';

async function stepping(options) {
  const html = `${SCRIPT}<snake-game speed="step" spawn="off" position="${LANE}"></snake-game>`;
  const game = (await open(html, options)).page.locator('snake-game');
  return [game, () => game.evaluate((element) => element.input('right'))];
}

test('the mouth opens for the two cells before an apple', async () => {
  const [game, step] = await stepping();
  const gapes = [];
  while (gapes.length < 5) {
    await step();
    gapes.push(await game.locator('.gaping').count());
  }
  assert.deepEqual(gapes, [0, 1, 1, 0, 0]);
});

test('a swallow falls behind the head, wider than the body, and is gone at the tail', async () => {
  const [game, step] = await stepping();
  for (let count = 0; count < 4; count++) await step();
  const cell = ((await part(game, 'board').boundingBox()).width - 10) / 12;
  const middleOf = ({ x, width }) => x + width / 2;
  for (const behind of [1, 2]) {
    await step();
    const [head, lump] = [
      await game.locator('.face').boundingBox(),
      await game.locator('.lump').boundingBox(),
    ];
    assert.equal(Math.round((middleOf(head) - middleOf(lump)) / cell), behind);
    assert.ok(lump.width > cell * 0.8);
  }
  await step();
  await step();
  assert.equal(await game.locator('.lump').count(), 0);
});

test('a crash bumps the head, unless the visitor asked for less motion', async () => {
  for (const [reducedMotion, bumps] of [
    ['no-preference', 1],
    ['reduce', 0],
  ]) {
    const [game] = await stepping({ reducedMotion });
    const moving = await game.evaluate((element) => {
      while (!element.state.over) element.input('up');
      return element.shadowRoot.querySelector('.dead .face').getAnimations().length;
    });
    assert.equal(moving, bumps);
  }
});

test('the snake glides between steps, for which it asks for no frames', async () => {
  function countFrames() {
    const { requestAnimationFrame } = window;
    window.asked = 0;
    window.requestAnimationFrame = (callback) => (window.asked++, requestAnimationFrame(callback));
  }
  const html = `${SCRIPT}<snake-game walls="wrap" speed="0.5" position="${LANE}"></snake-game>`;
  const { page } = await open(html, before(countFrames));
  const game = page.locator('snake-game');
  await part(game, 'start').click();
  await until(async () => (await stateOf(game)).step >= 8);
  const [asked, step, places] = await game.evaluate((element) => {
    const head = element.shadowRoot.querySelector('.face');
    const [glide] = head.getAnimations();
    const at = (time) => ((glide.currentTime = time), head.getBoundingClientRect().x);
    return [window.asked, element.state.step, [0, 100, 200].map(at)];
  });
  assert.ok(asked <= step * 3 + 4, `${asked} frames for ${step} steps`);
  assert.ok(places[0] < places[1] && places[1] < places[2], `${places}`);
});
