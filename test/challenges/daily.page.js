import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, inspect } from '../../components/engine.js';
import { button, complaints, part, SCRIPT, stateOf, until } from '../host-pages/games.js';
import { open, visit } from '../support/page.js';
import { at, cardOf, markedDays, press, textOf } from './support.js';

const RULES = { position: '8 8 . ./16 . . ./. . . ./. . . .', goal: 32, moves: 2 };
const DAILY = `${SCRIPT}<game-2048 heading="Daily Slide" seed="daily" attempts="1"
  timezone="Europe/Berlin" position="${RULES.position}" goal="32" moves="2"></game-2048>`;
const LOSS = 'right left';

const statsOf = (game) => game.evaluate(({ stats }) => stats);
const permissions = ['clipboard-read', 'clipboard-write'];

async function shared(game) {
  await button(game, 'Share').click();
  await button(game, 'Copied').waitFor();
  return game.page().evaluate(() => navigator.clipboard.readText());
}

test('a week of a one-attempt daily, with a missed day, a reload, a second tab and summer time', async () => {
  const opened = await open(
    DAILY,
    at('2027-03-24T09:00Z', { permissions, timezoneId: 'Asia/Tokyo' }),
  );
  const { page, context, url } = opened;
  const game = page.locator('game-2048');
  const date = () => textOf(part(game, 'date'));
  const returnAt = async (time) => (
    await page.clock.setSystemTime(Date.parse(time)),
    page.reload()
  );

  // Wednesday: won on the last move. The result stays up, and nothing brings the attempt back.
  assert.equal(await date(), 'Mar 24, 2027');
  assert.deepEqual((await stateOf(game)).board, createGame('game-2048', RULES).state.board);
  const { board } = await press(game, 'left down');
  await page.reload();
  assert.match(await cardOf(game), /You win!.*Streak: 1 Next game in 14 h 0 min Practice Share/);
  await game.evaluate((element) => element.focus());
  for (const key of ['r', 'u', 'ArrowRight']) await page.keyboard.press(key);
  assert.deepEqual((await stateOf(game)).board, board);

  // Thursday, half an hour after midnight in Berlin: a reload in the middle, and then a loss.
  await returnAt('2027-03-24T23:30Z');
  assert.equal(await date(), 'Mar 25, 2027');
  await press(game, 'right');
  await page.reload();
  assert.equal((await stateOf(game)).movesLeft, 1);
  await press(game, 'left');
  assert.match(await cardOf(game), /^Out of moves.*Streak: 2/);

  // Friday is missed. On Saturday a second tab is open, and gets the result but no attempt.
  await returnAt('2027-03-27T20:00Z');
  assert.deepEqual(await statsOf(game), {
    played: 2,
    won: 1,
    best: 48,
    streak: 0,
    longestStreak: 2,
  });
  const other = (await visit(url, { context })).page;
  const saturday = await press(game, 'left down');
  await until(async () => (await stateOf(other.locator('game-2048'))).over);
  assert.deepEqual(await press(other.locator('game-2048'), LOSS), saturday);
  await other.close();

  // At midnight the card stays, and offers Sunday's game. That day has 23 hours.
  await page.bringToFront();
  await page.clock.runFor(60_000);
  assert.match(await cardOf(game), /Next game in 2 h 59 min/);
  await page.clock.fastForward('02:59:00');
  await button(game, 'Today’s game').waitFor();
  assert.match(await cardOf(game), /^You win!.*Streak: 1 Today’s game Share$/);
  assert.equal(await date(), 'Mar 27, 2027');
  await button(game, 'Today’s game').click();
  assert.equal(await date(), 'Mar 28, 2027');
  await press(game, 'left down');
  assert.match(await cardOf(game), /Streak: 2 Next game in 23 h 0 min/);

  // Monday begins at 22:00 UTC. Practice afterwards counts for nothing.
  await returnAt('2027-03-28T22:00Z');
  assert.equal(await date(), 'Mar 29, 2027');
  const monday = await press(game, 'left down');
  await button(game, 'Practice').click();
  assert.notEqual(await game.evaluate(({ options }) => options.seed), '2027-03-29');
  await press(game, LOSS);
  await button(game, 'Back to your game').click();
  assert.deepEqual(await stateOf(game), monday);

  // Tuesday.
  await returnAt('2027-03-30T10:00Z');
  await press(game, 'left down');
  assert.deepEqual(await statsOf(game), {
    played: 6,
    won: 5,
    best: 48,
    streak: 4,
    longestStreak: 4,
  });
  const lines = (await shared(game)).split('\n');
  assert.deepEqual(lines.slice(0, 2), [
    'Daily Slide · Mar 30, 2027',
    'You win! · Score 48 · Moves: 2',
  ]);
  for (const row of lines.slice(2, 6)) assert.match(row, /^[⬜🟨🟧🏆]{4}$/u);
  assert.deepEqual(
    [lines.join().split('🏆').length, lines[6], lines.length],
    [2, '🔥 Streak: 4', 8],
  );
  assert.ok(lines[7].startsWith(`${url}#arcade=`) && inspect(lines[7]).summary);

  await button(game, 'Best scores').click();
  const sheet = game.getByRole('dialog');
  assert.match(await textOf(sheet), /Played 6 Won 5 Streak 4 Longest streak 4/);
  assert.deepEqual(
    await markedDays(game),
    [24, 25, 27, 28, 29, 30].map((day) => `Mar ${day}, 2027: ${day === 25 ? 'Played' : 'Won'}`),
  );
  assert.deepEqual(complaints(opened), []);
});

test('giving up an attempt asks first, and ends the last one', async () => {
  const { page } = await open(DAILY, at('2027-03-24T09:00Z'));
  const game = page.locator('game-2048');
  await press(game, 'right');
  await part(game, 'restart').click();
  await button(game, 'Give up').click();
  assert.match(await cardOf(game), /^Game over.*Next game in/);
});

test('timezone="local" follows the visitor, and share-url names the page', async () => {
  const html = `${SCRIPT}<snake-game seed="daily" timezone="local" share-url="https://my.blog/play?a=1"></snake-game>`;
  const { page } = await open(
    html,
    at('2027-03-04T15:00Z', { permissions, timezoneId: 'Asia/Tokyo' }),
  );
  const game = page.locator('snake-game');
  await game.evaluate((element) => element.end());
  const link = (await shared(game)).split('\n').at(-1);
  assert.ok(link.startsWith('https://my.blog/play?a=1#arcade='));
  assert.deepEqual([inspect(link).options.seed, inspect(link).summary], ['2027-03-05', false]);
});

test("a link that was taken as the day's attempt is forgotten the next day", async () => {
  const { page, url } = await open(DAILY, at('2027-03-24T09:00Z'));
  const game = page.locator('game-2048');
  const { recording } = createGame('game-2048', { ...RULES, seed: '2027-03-24' });
  await page.goto(`${url}#arcade=${recording}`);
  await button(game, 'Beat this run').click();
  await press(game, 'left down');
  assert.match(await cardOf(game), /Streak: 1.*You won by 48/);
  await page.clock.setSystemTime(Date.parse('2027-03-25T09:00Z'));
  await page.reload();
  await part(game, 'date').getByText('Mar 25, 2027').waitFor();
  assert.equal(await part(game, 'target').count(), 0);
});
