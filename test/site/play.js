import assert from 'node:assert/strict';
import { until } from '../host-pages/games.js';

/** Starts a game, and fails unless real key presses then change it. */
export async function play(page, game) {
  // The loader may still be fetching it.
  await game.locator('[part~=board]').waitFor();
  const read = () => game.evaluate(({ state }) => state);
  const before = await read();
  const start = game.locator('[part~=start]');
  if (before.snakes) {
    // The key starts it, because on a slow machine it could crash between a click and a key.
    await start.hover();
    await game.locator('[part~=board]').focus();
  } else await start.click();
  await page.keyboard.press('ArrowDown');
  if (before.board) {
    // A new board may have no move down, but it has one some way.
    for (const key of ['ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
    assert.notDeepEqual((await read()).board, before.board);
  } else if (before.snakes) {
    await until(async () => (await read()).snakes[0].direction === 'down');
  } else {
    await page.keyboard.down('ArrowUp');
    await until(async () => (await read()).player.y < before.player.y);
    await page.keyboard.up('ArrowUp');
  }
}

/** Wins each level of the pack in `scope`, a page or a frame, with its one key. Then `done` must show. */
export async function winPack(page, scope, keys, done) {
  const pack = scope.locator('arcade-levels');
  const message = pack.getByText(done, { exact: true });
  for (const [index, key] of keys.entries()) {
    await pack.getByText(`Level ${index + 1} of ${keys.length}`).waitFor();
    assert.equal(await message.isVisible(), false);
    await pack.locator('[part~=board]:visible').press(key);
    await pack.getByRole('button', { name: `Level ${index + 1}, won` }).waitFor();
    if (keys[index + 1]) await pack.getByRole('button', { name: 'Next level' }).click();
  }
  await message.waitFor();
}
