// Input that the player did not mean, and input that must not go astray.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, pointOf } from '../support/page.js';
import {
  assertGoes,
  button,
  frames,
  markup,
  part,
  SCRIPT,
  sleep,
  stateOf,
  statusOf,
  until,
  untilStatus,
} from './games.js';

const LONG_PAGE = '<div style="height:3000px"></div>';
const LOST_AT_ONCE = '<game-2048 position="8 16/. 32" goal="2048" seed="a"></game-2048>';

async function openGame(html, options) {
  const visit = await open(SCRIPT + html + LONG_PAGE, options);
  const game = visit.page.locator(/<([\w-]+)/.exec(html)[1]);
  return { ...visit, game, board: part(game, 'board') };
}

async function started(html, options) {
  const opened = await openGame(html, options);
  const start = part(opened.game, 'start');
  await (opened.touch ? opened.touch.tap(start) : start.click());
  await untilStatus(opened.game, 'playing');
  await frames(opened.page);
  return opened;
}

/** How far the runner goes across the road in some steps. */
async function drift(game) {
  const before = await stateOf(game);
  await until(async () => (await stateOf(game)).step > before.step + 5);
  return (await stateOf(game)).player.y - before.player.y;
}

test('a context menu lets go of a held key', async () => {
  const { page, game } = await started(markup('south-park-run'));
  await assertGoes(game, 'down', () => page.keyboard.down('ArrowDown'));
  // A right click grabs, and opens no menu.
  await page.keyboard.press('ContextMenu');
  assert.equal(await drift(game), 0);
});

test('an arrow that is held through Resume holds', async () => {
  const { page, game } = await started(markup('south-park-run'));
  await page.keyboard.press('p');
  await page.keyboard.down('ArrowDown');
  await assertGoes(game, 'down', () => page.keyboard.press('Enter'));
});

test('a thumb on the stick takes over from the bot, and does not scroll', async () => {
  const { page, touch, game } = await openGame(markup('south-park-run', 'autoplay'), {
    touch: true,
  });
  await untilStatus(game, 'playing');
  await frames(page);
  await page.evaluate('scrollTo(0, 40)');
  const { x, y } = await pointOf(game.locator('.stick'));
  await touch.down({ x, y });
  const [way, sign] = (await stateOf(game)).player.y > 400 ? ['up', -1] : ['down', 1];
  await assertGoes(game, way, async () => {
    for (const far of [15, 30, 60]) await touch.move({ x, y: y + far * sign });
  });
  await button(game, 'Hint').waitFor();
  assert.equal(await page.evaluate('scrollY'), 40);
});

for (const [what, act] of Object.entries({
  'only its toolbar is in sight': async ({ page, board }) => {
    const { y, height } = await board.boundingBox();
    await page.evaluate((top) => scrollTo(0, top), y + height + 4);
  },
  'most of its board is out of sight': async ({ page, board }) => {
    const { y, height } = await board.boundingBox();
    await page.evaluate((top) => scrollTo(0, top), y + height * 0.7);
  },
  'the phone is turned': ({ page }) => page.setViewportSize({ width: 740, height: 360 }),
})) {
  test(`a real-time game pauses when ${what}`, async () => {
    const phone = await started(markup('snake-game'), { touch: true });
    await act(phone);
    await untilStatus(phone.game, 'paused');
  });
}

for (const tag of ['game-2048', 'threes-1536']) {
  test(`a pinch on ${tag} is no move`, async () => {
    const { touch, game, board } = await started(markup(tag), { touch: true });
    const { x, y } = await pointOf(board);
    await touch.down({ x: x - 20, y }, 0);
    await touch.down({ x: x + 20, y }, 1);
    for (const far of [40, 80, 130]) await touch.move({ x: x + far, y }, 1);
    await touch.up(1);
    await touch.move({ x: x - 90, y }, 0);
    await touch.up(0);
    assert.equal((await stateOf(game)).step, 0);
    await assertGoes(game, 'up', () => touch.swipe(board, 'up'));
  });
}

test('swipes work after a pen was pressed on a card and lifted outside', async () => {
  const { page, touch, game, board } = await started(markup('game-2048'), { touch: true });
  await page.keyboard.press('p');
  const devTools = await page.context().newCDPSession(page);
  const pen = (type, point) =>
    devTools.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      pointerType: 'pen',
      button: 'left',
    });
  await pen('mousePressed', await pointOf(part(game, 'message')));
  for (const type of ['mouseMoved', 'mouseReleased']) await pen(type, { x: 180, y: 700 });
  // Resume is where Start was, and must not be taken for the second half of a double tap.
  await sleep(600);
  await touch.tap(part(game, 'message').getByRole('button'));
  await untilStatus(game, 'playing');
  await frames(page);
  for (const way of ['up', 'left']) await assertGoes(game, way, () => touch.swipe(board, way));
});

for (const [by, touch, taker] of [
  ['mouse', false, `'click', (event) => event.stopPropagation()`],
  ['touch', true, `'click', (event) => event.stopPropagation()`],
  ['touch', true, `'touchstart', (event) => event.preventDefault()`],
  ['touch', true, `'touchend', (event) => event.preventDefault()`],
]) {
  test(`a button is pressed once by ${by} on a page that captures ${taker}`, async () => {
    const script = `<script>document.addEventListener(${taker}, { capture: true, passive: false })</script>`;
    const opened = await started(markup('game-2048') + script, { touch });
    const { page, game } = opened;
    for (const key of 'wad') await page.keyboard.press(key);
    await (touch ? opened.touch.tap(part(game, 'undo')) : part(game, 'undo').click());
    await until(async () => (await stateOf(game)).step < 3);
    await frames(page, 6);
    assert.equal((await stateOf(game)).step, 2);
  });
}

test('keys do nothing to the game behind a sheet', async () => {
  const { page, game } = await started('<game-2048 size="3" seed="a"></game-2048>');
  await game.evaluate((element) => {
    element.addEventListener('game-over', ({ detail }) => (window.assisted = detail.assisted));
    window.play = (moves) => {
      for (let turn = 0; element.state.step < moves && !element.state.over; turn++) {
        element.input(['left', 'down', 'right', 'up'][turn % 4]);
      }
    };
    window.play(12);
  });
  const state = await stateOf(game);
  for (const opener of ['?', 'r']) {
    await page.keyboard.press(opener);
    await game.getByRole('dialog').waitFor();
    for (const key of 'zuhrpa') await page.keyboard.press(key);
    await page.keyboard.press('Escape');
    assert.deepEqual(await stateOf(game), state);
  }
  assert.equal(await page.evaluate('play(Infinity), assisted'), false);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`Try again takes no tap until it has been seen (motion: ${reducedMotion})`, async () => {
    const { touch, game } = await started(LOST_AT_ONCE, { touch: true, reducedMotion });
    const setTime = (time) =>
      game.evaluate(async (element, currentTime) => {
        element.input('down');
        await element.updateComplete;
        for (const animation of element.shadowRoot.getAnimations()) {
          animation.pause();
          animation.currentTime = currentTime;
        }
      }, time);
    await setTime(300);
    await touch.tap(game.locator('.choices .primary'));
    await frames(game.page(), 12);
    assert.equal(await statusOf(game), 'lost');
    await setTime(700);
    await touch.tap(button(game, 'Try again'));
    await untilStatus(game, 'playing');
  });
}

test('no button moves when Share says that it has copied the link', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, game } = await started(LOST_AT_ONCE, { touch: true, permissions });
  await page.keyboard.press('ArrowDown');
  const boxes = () =>
    game
      .locator('.choices button')
      .evaluateAll((all) => all.map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth]));
  await button(game, 'Share').waitFor();
  const before = await boxes();
  await button(game, 'Share').tap();
  await button(game, 'Copied').waitFor();
  assert.deepEqual(await boxes(), before);
});

test('a double click does not press the button that its first half put there', async () => {
  const { page, game } = await openGame(markup('game-2048', 'autoplay'));
  const { x, y, width } = await button(game, 'Play').boundingBox();
  await page.mouse.dblclick(x + width / 3, y + 20);
  const under = await game.evaluate(
    ({ shadowRoot }, point) => shadowRoot.elementFromPoint(...point).closest('button').ariaLabel,
    [x + width / 3, y + 20],
  );
  assert.equal(under, 'Hint');
  await game.evaluate((element) => element.pause());
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test('a tile game has a pad while it is in full screen on a touch screen', async () => {
  const { page, game } = await started(markup('game-2048'), { touch: true });
  await page.keyboard.press('f');
  await assertGoes(game, 'down', () => button(game, 'Down').tap());
  await page.keyboard.press('f');
  await part(game, 'pad').waitFor({ state: 'detached' });
});

test('sound comes back after the system suspends it in the middle of a note', async () => {
  const { page, game } = await started(markup('game-2048', 'sound'), {
    beforeLoad: (blank) =>
      blank.addInitScript(() => {
        window.AudioContext = class extends AudioContext {
          constructor() {
            window.audio = super();
          }
        };
      }),
  });
  await game.evaluate(async (element) => {
    element.input('up');
    await window.audio.suspend();
    const { resume } = window.audio;
    // Read at once, because the game suspends it again when the note is over.
    window.audio.resume = () =>
      (window.resumed = resume.call(window.audio).then(() => window.audio.state));
  });
  await page.keyboard.press('ArrowLeft');
  assert.equal(await page.evaluate('resumed'), 'running');
});
