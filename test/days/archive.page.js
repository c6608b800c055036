import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { at, cardOf, markedDays, press, textOf } from '../challenges/support.js';
import { button, complaints, part, SCRIPT, stateOf } from '../host-pages/games.js';
import { open } from '../support/page.js';
import { openTrophy, resultsOf, returnAt, streakOf } from './support.js';

const RULES = { position: '8 8 . ./16 . . ./. . . ./. . . .', goal: 32, moves: 2 };
const daily = (more = '') =>
  `${SCRIPT}<game-2048 seed="daily" attempts="1" position="${RULES.position}" goal="32" moves="2" ${more}></game-2048>`;

async function playDay(game, date) {
  const sheet = await openTrophy(game);
  await button(sheet, date).click();
}

for (const save of ['on', 'off']) {
  test(`a missed day is played for nothing while today’s game waits, with save="${save}"`, async () => {
    const opened = await open(daily(`win-text="CODE" save="${save}"`), at('2027-03-01T12:00Z'));
    const { page } = opened;
    const game = page.locator('game-2048');
    const today = await press(game, 'left');

    await playDay(game, 'Feb 28, 2027');
    assert.equal(await textOf(part(game, 'date')), 'Feb 28, 2027');
    assert.match(await cardOf(game), /This day is over/);
    const real = createGame('game-2048', { ...RULES, seed: '2027-02-28' });
    real.input('left');
    assert.deepEqual((await press(game, 'left')).board, real.state.board);
    await press(game, 'down');
    assert.match(await cardOf(game), /^You win!.*earns no streak, prize or place/);
    assert.doesNotMatch(await cardOf(game), /CODE|Streak:/);

    await button(game, 'Today’s game').click();
    assert.deepEqual((await stateOf(game)).board, today.board);
    await press(game, 'down');
    assert.match(await cardOf(game), /Streak: 1 .*CODE/);
    assert.deepEqual(await resultsOf(game), ['2027-03-01 won', '2027-02-28 won for nothing']);

    // It can be tried again.
    await playDay(game, 'Feb 28, 2027: Played late');
    await button(game, 'Play').click();
    assert.equal(await textOf(part(game, 'date')), 'Feb 28, 2027');
    assert.deepEqual(complaints(opened), []);
  });
}

test('a day that was played shows its result, also weeks back, and cannot be played again', async () => {
  const { page } = await open(daily(), at('2027-03-01T12:00Z'));
  const game = page.locator('game-2048');
  const { board } = await press(game, 'left down');
  await returnAt(page, '2027-04-10T12:00Z');
  const sheet = await openTrophy(game);
  assert.deepEqual(await markedDays(game), []);
  await button(sheet, 'Earlier').click();
  await button(sheet, 'Mar 1, 2027: Won').click();
  assert.match(await textOf(sheet.getByRole('list')), /^48 Mar 1, 2027 · Won$/);
  assert.equal(await button(sheet, 'Play').count(), 0);
  await sheet.getByRole('button', { name: /^Watch/ }).click();
  await page.clock.runFor(1000);
  assert.deepEqual((await stateOf(game)).board, board);
  assert.equal(await streakOf(game), 0);
});

test('an earlier day’s game outlasts a reload, and never becomes one that counts', async () => {
  const { page } = await open(daily(), at('2027-03-01T12:00Z'));
  const game = page.locator('game-2048');
  await playDay(game, 'Feb 28, 2027');
  await press(game, 'left');
  await page.reload();
  assert.equal(await textOf(part(game, 'date')), 'Mar 1, 2027');
  assert.equal(await button(game, 'Unfinished games').count(), 0);
  await playDay(game, 'Feb 28, 2027');
  assert.equal((await stateOf(game)).step, 1);
  await press(game, 'down');
  assert.deepEqual(await resultsOf(game), ['2027-02-28 won for nothing']);
});

for (const [more, playable] of [
  ['without="archive"', 0],
  ['from="2027-02-26 9:00"', 3],
  ['', 27],
]) {
  test(`${playable} days can be played with ${more || 'nothing set'}`, async () => {
    const { page } = await open(daily(more), at('2027-03-01T12:00Z'));
    const sheet = await openTrophy(page.locator('game-2048'));
    assert.equal(
      await sheet.getByRole('button', { name: /2027/, disabled: false }).count(),
      playable,
    );
  });
}
