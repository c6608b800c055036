import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WITH_CLOCK } from '../host-pages/probe.js';
import { open, pointOf } from '../support/page.js';

const RIGHT = { button: 'right' };

/** Playwright's own mouse forgets the left button once the right comes up, which ends a capture. */
async function twoButtonMouse(page) {
  const devTools = await page.context().newCDPSession(page);
  const now = { x: 0, y: 0, buttons: 0 };
  const send = (type, button, change) =>
    devTools.send('Input.dispatchMouseEvent', { type, button, ...Object.assign(now, change) });
  const turn =
    (type) =>
    ({ button = 'left' } = {}) =>
      send(type, button, { buttons: now.buttons ^ { left: 1, right: 2 }[button], clickCount: 1 });
  return {
    move: (x, y) => send('mouseMoved', now.buttons ? 'left' : 'none', { x, y, clickCount: 0 }),
    down: turn('mousePressed'),
    up: turn('mouseReleased'),
  };
}

/** A runner whose time passes only when the test says, with the mouse over its scene. */
async function openRunner(attributes = '') {
  const { page } = await open(
    `<script src="/south-park-run.js"></script><input>
    <south-park-run id="game" seed="1" save="off" ${attributes} style="width:700px"></south-park-run>
    <script>
      window.menus = 0;
      addEventListener('contextmenu', (event) => (menus += !event.defaultPrevented));
    </script>`,
    WITH_CLOCK,
  );
  await page.clock.pauseAt(await page.evaluate('Date.now() + 2000'));
  const mouse = await twoButtonMouse(page);
  const { x, y } = await pointOf(page.locator('[part~=board]'));
  const state = () => page.evaluate('game.state');
  const runner = {
    page,
    mouse,
    state,
    move: (across, down) => mouse.move(x - 250 + across, y - 80 + down),
    click: async (options) => (await mouse.down(options), await mouse.up(options)),
    carrying: async () => (await state()).player.carrying,
    menus: () => page.evaluate('menus'),
    /** Starts the game with a drag to the far side, which is still held when a guest is in reach. */
    async dragToGuest() {
      await mouse.down();
      await runner.move(0, -40);
      for (let tries = 0; tries < 200; tries++) {
        await page.clock.runFor(100);
        const { guests, player } = await state();
        if (guests.some(({ x, y }) => x > player.x && x < player.x + 40 && player.y - y < 30))
          return;
      }
      assert.fail('no guest came within reach');
    },
  };
  await runner.move(0, 0);
  return runner;
}

test('the right button grabs while the left steers, even outside the game, with no menu', async () => {
  const { page, mouse, move, click, dragToGuest, state, carrying, menus } = await openRunner();
  await dragToGuest();
  await click(RIGHT);
  assert.equal(await carrying(), 'guest');

  await move(800, 0);
  await click(RIGHT);
  assert.equal(await carrying(), null);
  const { x } = (await state()).player;
  await page.clock.runFor(200);
  const ran = (await state()).player.x;
  assert.ok(ran > x, 'the drag still steers');
  await mouse.up();
  await page.clock.runFor(200);
  assert.equal((await state()).player.x, ran, 'and its end is heard');
  assert.equal(await menus(), 0);
});

test('the pad’s stick stays held through a right click', async () => {
  const { page, mouse, click, state, menus } = await openRunner('pad');
  await page.locator('[part~=start]').click();
  const { x, y } = await pointOf(page.locator('.stick'));
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x, y - 40);
  await click(RIGHT);
  await mouse.move(x, y - 90);
  await page.clock.runFor(300);
  assert.ok((await state()).player.y < 300);
  assert.equal(await menus(), 0);
});

test('a click of either button grabs, and the end of a drag does not', async () => {
  const { mouse, move, click, dragToGuest, carrying, menus } = await openRunner();
  await dragToGuest();
  await mouse.up();
  assert.equal(await carrying(), null);

  await mouse.down();
  await move(0, -80);
  await move(0, -40);
  await mouse.up();
  assert.equal(await carrying(), null, 'a drag that comes back is still a drag');

  await click();
  assert.equal(await carrying(), 'guest');
  await click(RIGHT);
  assert.equal(await carrying(), null);
  assert.equal(await menus(), 0);
});

test('a key that is held goes on steering through a right click', async () => {
  const { page, mouse, click, dragToGuest, state, carrying } = await openRunner();
  await dragToGuest();
  await mouse.up();
  await page.keyboard.down('ArrowDown');
  await click(RIGHT);
  await page.clock.runFor(200);
  assert.equal(await carrying(), 'guest');
  assert.ok((await state()).player.y > 240);
});

test('the click that resumes the game or gives it the focus does not grab', async () => {
  const { page, mouse, move, click, dragToGuest, state, carrying } = await openRunner();
  await dragToGuest();
  await mouse.up();
  await page.keyboard.press('KeyP');
  await click();
  await page.locator('[part~=message] button').first().click();
  assert.equal(await carrying(), null);

  await page.locator('input').click();
  await page.clock.runFor(1);
  await page.evaluate('game.resume()');
  assert.equal((await state()).status, 'playing');
  await move(0, 0);
  await click();
  assert.equal(await carrying(), null);
  await click();
  assert.equal(await carrying(), 'guest');
});

test('the menu opens as usual outside play, but not on a press that the ending overtook', async () => {
  const { page, mouse, move, click, dragToGuest, state, menus } = await openRunner();
  await click(RIGHT);
  assert.deepEqual([await menus(), (await state()).status], [1, 'ready']);

  await dragToGuest();
  await page.evaluate('game.end()');
  await click(RIGHT);
  await mouse.up();
  assert.equal(await menus(), 1);
  await move(0, 0);
  await click(RIGHT);
  assert.equal(await menus(), 2);
});
