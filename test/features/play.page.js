import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replay } from '../../components/engine.js';
import {
  button,
  complaints,
  part,
  SCRIPT,
  stateOf,
  statusOf,
  until,
  untilSpoken,
  untilStatus,
} from '../host-pages/games.js';
import { WITH_CLOCK } from '../host-pages/probe.js';
import { open } from '../support/page.js';

async function begin(tag, attributes, options) {
  const opened = await open(`${SCRIPT}<${tag} seed="a" ${attributes}></${tag}>`, options);
  const game = opened.page.locator(tag);
  await opened.page.keyboard.press('Tab');
  return { ...opened, game, keys: opened.page.keyboard, message: part(game, 'message') };
}

const WINNABLE = {
  'game-2048': 'position="1024 1024 ./16 32 ./128 256 512" goal="2048"',
  'snake-game':
    'position="..S*......../............/............/............/............" goal="4"',
};

for (const [tag, winnable] of Object.entries(WINNABLE)) {
  test(`${tag} is won with real keys, goes on, and ends as won`, async () => {
    const opened = await begin(tag, winnable);
    const { game, keys, message } = opened;
    await keys.press('ArrowRight');
    await untilStatus(game, 'won');
    assert.match(await message.textContent(), /You win!/);
    assert.equal((await stateOf(game)).over, false);
    await button(game, 'Keep going').click();
    await until(async () => {
      if (tag !== 'snake-game') for (const key of 'wasd') await keys.press(key);
      return (await stateOf(game)).over;
    });
    assert.equal(await statusOf(game), 'won');
    assert.deepEqual(complaints(opened), []);
  });

  test(`${tag} is lost with real keys, replays in Node, and starts again`, async () => {
    const size = tag === 'snake-game' ? 'size="8"' : `size="3" goal="${tag.slice(-4)}"`;
    const { game, keys, message } = await begin(tag, size);
    await until(async () => {
      for (const key of tag === 'snake-game' ? 'w' : 'wasdwasd') await keys.press(key);
      return (await stateOf(game)).over;
    });
    assert.equal(await statusOf(game), 'lost');
    assert.match(await message.textContent(), /Game over/);
    assert.deepEqual(
      replay(await game.evaluate((element) => element.recording)).state,
      await stateOf(game),
    );
    await keys.press('Enter');
    assert.equal(await statusOf(game), 'playing');
  });
}

test('two players share a keyboard, and the winner is named and shown', async () => {
  const { game, keys, message } = await begin('snake-game', 'players="2" size="30x12"');
  await keys.press('s');
  await untilStatus(game, 'won');
  assert.match(await message.textContent(), /Player 1 wins!.*Player 2 crashed/s);
  assert.equal(await game.locator('[data-winner="1"]').count(), 1);
  assert.deepEqual(
    (await stateOf(game)).snakes.map(({ direction }) => direction),
    ['right', 'down'],
  );
});

test('undo by key or button takes a move back, and the same move gives the same tile', async () => {
  const { game, keys } = await begin('game-2048', 'position="2 2 . ./. . . ./. . . ./. . . ."');
  const { board } = await stateOf(game);
  await keys.press('ArrowDown');
  const moved = await stateOf(game);
  for (const undo of [() => keys.press('u'), () => part(game, 'undo').click()]) {
    await undo();
    assert.deepEqual((await stateOf(game)).board, board);
    await keys.press('ArrowDown');
    assert.deepEqual(await stateOf(game), moved);
  }
});

test('the Hint button shows and says the move without making it', async () => {
  const { game, keys } = await begin('game-2048', 'position="2 4/. 8" goal="16"');
  await part(game, 'start').click();
  await part(game, 'hint').click();
  const action = await game.evaluate((element) => element.hint());
  await game.locator(`.hint.${action}`).waitFor();
  assert.match(await game.locator('[aria-live]').textContent(), new RegExp(`Hint: ${action}`, 'i'));
  assert.equal((await stateOf(game)).step, 0);
  await keys.press('ArrowDown');
  await game.locator('.hint').waitFor({ state: 'detached' });
});

test('a visitor takes over from autoplay with a key', async () => {
  const { page, game, keys } = await begin('game-2048', 'autoplay speed="4"', WITH_CLOCK);
  await until(async () => (await stateOf(game)).step > 2);
  for (const key of 'wasd') await keys.press(key);
  const state = await stateOf(game);
  await page.clock.runFor(1000);
  assert.deepEqual(await stateOf(game), state);
  assert.equal(await part(game, 'pause').count(), 0);
});

test('autoplay stops at a win if a listener turns it off', async () => {
  const { game } = await begin('game-2048', 'goal="16"');
  await game.evaluate((element) => {
    element.addEventListener('game-win', () => (element.autoplay = false));
    Object.assign(element, { autoplay: true, speed: 4 });
  });
  await button(game, 'Keep going').waitFor();
  assert.equal(await statusOf(game), 'won');
});

test('calls that can do nothing leave the bot playing', async () => {
  const { game } = await begin('snake-game', 'autoplay');
  const source = await game.evaluate((element) => {
    element.undo();
    element.input('nonsense');
    return new Promise((resolve) => {
      element.addEventListener('game-change', ({ detail }) => resolve(detail.source));
    });
  });
  assert.equal(source, 'bot');
});

test('an ending is announced again after it was undone', async () => {
  const { game, keys } = await begin('game-2048', 'position="8 16/32 ." goal="64"');
  for (const key of 'dud') await keys.press(key);
  await untilSpoken(game, /^Game over/);
});

test('letting go of a key does not start a ready runner', async () => {
  const { game, keys } = await begin('south-park-run', '');
  await keys.down('ArrowUp');
  await game.evaluate((element) => element.restart());
  await keys.up('ArrowUp');
  assert.equal(await statusOf(game), 'ready');
});

test('`without` removes features with their buttons and keys', async () => {
  const { game, keys } = await begin(
    'game-2048',
    'without="undo hint share scores sound fullscreen"',
  );
  for (const key of 'asuhmf') await keys.press(key);
  const names = await game
    .getByRole('button')
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual(names, ['Restart', 'How to play']);
  assert.equal(await game.locator('[part~=best], .hint').count(), 0);
  assert.equal((await stateOf(game)).step, 2);
});

test('sound is made only once it is switched on', async () => {
  const count = `window.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (time) { notes++; start.call(this, time); }`;
  const { page, game, keys } = await begin('game-2048', '', {
    beforeLoad: (blank) => blank.addInitScript(count),
  });
  const notesOfMoves = async () => {
    await page.evaluate('notes = 0');
    for (const key of 'wasd') await keys.press(key);
    return page.evaluate('notes');
  };
  assert.equal(await notesOfMoves(), 0);
  await button(game, 'Sound').click();
  assert.equal(await button(game, 'Sound').getAttribute('aria-pressed'), 'true');
  assert.ok((await notesOfMoves()) > 0);
  await keys.press('m');
  assert.equal(await notesOfMoves(), 0);
});

test('full screen fills the screen and leaves again', async () => {
  const { page, game, keys } = await begin('threes-1536', '');
  await button(game, 'Full screen').click();
  const width = async () => (await part(game, 'frame').boundingBox()).width;
  await until(async () => (await width()) === page.viewportSize().width);
  await keys.press('f');
  await until(async () => (await width()) === 420);
});
