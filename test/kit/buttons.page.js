import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, complaints, frames, part, stateOf, untilStatus } from '../host-pages/games.js';
import { open, server } from '../support/page.js';
import { bundle } from './minesweeper.js';

server.add('/side.js', await bundle('test/kit/sidestep.js'), {
  'content-type': 'text/javascript; charset=utf-8',
});

const PAGE = '<script src="/side.js"></script><side-step></side-step>';

test('a phone has a button for each of a game’s actions, and none for a direction that it lacks', async () => {
  const opened = await open(PAGE, { touch: true });
  const game = opened.page.locator('side-step');
  assert.equal(await part(game, 'pad').getByRole('button').count(), 3);
  await opened.touch.tap(part(game, 'start'));
  await untilStatus(game, 'playing');
  for (const name of ['Left', 'Jump', 'Right']) await opened.touch.tap(button(game, name));
  await frames(opened.page, 5);
  assert.deepEqual(
    [(await stateOf(game)).played, complaints(opened)],
    [['west', 'jump', 'east'], []],
  );
});

test('with a keyboard, one button needs no pad, and a direction that it lacks does nothing', async () => {
  const { page } = await open(PAGE);
  const game = page.locator('side-step');
  await part(game, 'start').click();
  for (const key of ['ArrowUp', 'ArrowLeft', 'Space', '1']) await page.keyboard.press(key);
  assert.deepEqual(
    [(await stateOf(game)).played, await part(game, 'pad').count()],
    [['west', 'jump', 'jump'], 0],
  );
});
