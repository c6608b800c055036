import assert from 'node:assert/strict';

/** Wins the sample applications' game of 2048, which is one move from its goal. */
export async function assertPlays({ page, errors, messages }) {
  const game = page.locator('game-2048');
  await game.locator('[part~=start]').click();
  await page.keyboard.press('ArrowLeft');
  assert.deepEqual(await game.evaluate(({ state }) => [state.status, state.score]), ['won', 16]);
  assert.deepEqual(errors, []);
  assert.deepEqual(
    messages.filter(({ type }) => ['warning', 'error'].includes(type)),
    [],
  );
}
