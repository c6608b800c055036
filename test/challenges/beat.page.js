import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { button, part, SCRIPT, stateOf, until, untilSpoken } from '../host-pages/games.js';
import { open, server, visit } from '../support/page.js';
import { cardOf, press, textOf } from './support.js';

const friend = createGame('game-2048', {
  position: '4 4 8/. . .',
  spawn: 'off',
  moves: 3,
  seed: 'a',
});
for (const move of ['down', 'up', 'left']) friend.input(move);

test('a challenge is taken in mid-recording, lost, won, and left for good', async () => {
  const { page, url, context } = await open(`${SCRIPT}<game-2048 seed="own"></game-2048>`);
  const game = page.locator('game-2048');
  const own = await press(game, 'left down right');
  const link = `${url}#arcade=${friend.recording}`;
  await page.goto(server.add('/away.html', ''));
  await page.goto(link);

  await game.getByRole('slider').fill('1');
  await until(async () => (await stateOf(game)).step === 1);
  await button(part(game, 'toolbar'), 'Beat this run').click();
  await press(game, 'down up');
  await page.reload();
  await part(game, 'target').waitFor();
  assert.deepEqual(
    [await textOf(part(game, 'target')), (await stateOf(game)).step],
    ['To beat 8', 2],
  );
  await press(game, 'down');
  assert.match(await cardOf(game), /Short by 8/);

  await button(game, 'Try again').click();
  await press(game, 'left left');
  assert.equal(await textOf(part(game, 'target')), 'You passed 8');
  await press(game, 'down');
  const VERDICT = /^You beat that run!.*You won by 16/;
  await untilSpoken(game, VERDICT);
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    await button(game, 'Play again').waitFor();
    assert.match(await cardOf(game), VERDICT);
  }

  await button(game, 'Back to your game').click();
  assert.deepEqual([await stateOf(game), await part(game, 'target').count()], [own, 0]);
  await page.reload();
  assert.deepEqual([await stateOf(game), page.url()], [own, link]);

  // Followed anew, the link opens again.
  await button((await visit(link, { context })).page, 'Watch').waitFor();
  await page.goto(server.add('/away.html', ''));
  await page.goto(link);
  await page.reload();
  await button(game, 'Watch').waitFor();
});

test("a challenge from a post's replay goes back to that replay", async () => {
  const { page } = await open(`${SCRIPT}<game-2048 replay="${friend.recording}"></game-2048>`);
  const game = page.locator('game-2048');
  await button(game, 'Beat this run').click();
  await press(game, 'down up right');
  assert.match(await cardOf(game), /A tie with that run/);
  await button(game, 'Close').click();
  await button(game, 'Watch').waitFor();
});
