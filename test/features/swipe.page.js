import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/page.js';

test('a slow swipe slides the tiles', async () => {
  const { page, touch, errors } = await open(
    `<script src="/arcade.js"></script><game-2048 position="2 2/. ." goal="16"></game-2048>`,
    { touch: true },
  );
  const game = page.locator('game-2048');
  await touch.tap(game.locator('[part~=start]'));
  await touch.swipe(game.locator('[part~=board]'), 'left', { slow: true });
  assert.equal(await game.evaluate((element) => element.state.score), 4);
  assert.deepEqual(errors, []);
});
