import assert from 'node:assert/strict';
import { test } from 'node:test';
import { at, cardOf, markedDays, textOf, violations } from '../challenges/support.js';
import { button, complaints, part, stateOf, until } from '../host-pages/games.js';
import { open, server } from '../support/page.js';
import {
  daysIn,
  lose,
  openTrophy,
  puzzle,
  resultsOf,
  returnAt,
  SCRIPTS,
  shownIn,
  statsOf,
  streakOf,
  win,
} from './support.js';

const dateOf = (day) => new Date(Date.UTC(2027, 2, day)).toISOString().slice(0, 10);
const tagOf = (day) => (day % 2 ? 'game-2048' : 'threes-1536');
const SERIES = 'series="Morning puzzle" timezone="Europe/Berlin" attempts="1"';
const dated = (day, more = SERIES) => puzzle(tagOf(day), day % 9, `date="${dateOf(day)}" ${more}`);
const packOf = (days, more) =>
  `<arcade-levels>${days.map((day) => dated(day, more)).join('')}</arcade-levels>`;
const permissions = ['clipboard-read', 'clipboard-write'];

test('two weeks of a hand-picked series, over two games, two pages and summer time', async () => {
  // The clocks go forward on Sunday the 28th, which has no puzzle, and nor has the next Sunday.
  const days = [22, 23, 24, 25, 26, 27, 29, 30, 31, 32, 33, 34, 36];
  const opened = await open(
    SCRIPTS + packOf(days),
    at('2027-03-21T12:00Z', { permissions, timezoneId: 'America/Chicago' }),
  );
  const { page, url } = opened;
  const article = (day) =>
    server.add(
      '/article.html',
      `<!doctype html>${SCRIPTS}${dated(day, SERIES.replace('Morning p', ' morning  P'))}`,
    );
  const game = shownIn(page);
  const alone = page.locator('game-2048, threes-1536');

  assert.equal(await cardOf(game), 'Opens Mar 22, 2027');
  // The page is left open until midnight in Berlin.
  await page.clock.fastForward('11:00:00');
  await part(game, 'start').waitFor();
  await win(game);
  assert.match(await cardOf(game), /You win!.*Streak: 1/);

  // Left open again, it goes on to Tuesday's, which is another game.
  await page.clock.fastForward('24:00:00');
  await until(async () => (await textOf(part(game, 'date'))) === 'Mar 23, 2027');
  assert.equal(await game.evaluate((each) => each.matches('game-2048:focus-within')), true);
  await lose(game);
  assert.equal(await streakOf(game), 2);

  // Wednesday's is played in an article of its own, and the pack has its tick.
  await returnAt(page, '2027-03-24T07:00Z', article(24));
  await win(alone);
  assert.match(await cardOf(alone), /Streak: 3/);
  await returnAt(page, '2027-03-24T08:00Z', url);
  assert.match(await cardOf(game), /You win!.*Streak: 3/);

  // Thursday is missed. Playing it on Friday earns nothing.
  await returnAt(page, '2027-03-26T07:00Z');
  assert.equal(await streakOf(game), 0);
  await button(page, 'Thu 25, March 2027').click();
  assert.match(await cardOf(game), /This day is over, so its game earns no streak, prize or place/);
  await win(game);
  assert.equal(await streakOf(game), 0);
  await button(game, 'On to Mar 26').click();
  await win(game);

  // Saturday's is played in its last minute, and Monday's in its first, which is an hour earlier.
  await returnAt(page, '2027-03-27T22:59Z');
  await win(game);
  await returnAt(page, '2027-03-28T21:59Z');
  assert.equal(await textOf(part(game, 'date')), 'Mar 27, 2027');
  assert.equal(await streakOf(game), 2);
  await returnAt(page, '2027-03-28T22:00Z');
  await win(game);
  assert.match(await cardOf(game), /Streak: 3/);
  assert.deepEqual(await daysIn(page), [
    'Mon 22, March 2027, won',
    'Tue 23, March 2027',
    'Wed 24, March 2027, won',
    'Thu 25, March 2027, won late',
    'Fri 26, March 2027, won',
    'Sat 27, March 2027, won',
    'Mon 29, March 2027, won',
    'Tue 30, March 2027, locked',
  ]);

  // The other page has no pack, and still knows of the day off.
  for (const day of [30, 31, 32, 33, 34]) {
    await returnAt(page, `${dateOf(day)}T10:00Z`, day % 2 ? url : article(day));
    await win(day % 2 ? game : alone);
  }
  await returnAt(page, '2027-04-05T10:00Z', url);
  const { best, ...stats } = await statsOf(game);
  assert.deepEqual(stats, { played: 12, won: 11, streak: 8, longestStreak: 8 });
  assert.ok(best > 0);
  const results = await resultsOf(game);
  assert.deepEqual([results.length, results[8]], [12, '2027-03-25 won for nothing']);

  // The calendar has the days of both games. This one watches its own, and leads to the other's.
  const sheet = await openTrophy(game);
  assert.deepEqual((await markedDays(game)).slice(0, 5), [
    'Mar 22, 2027: Won',
    'Mar 23, 2027: Played',
    'Mar 24, 2027: Won',
    'Mar 25, 2027: Played late',
    'Mar 26, 2027: Won',
  ]);
  await button(sheet, 'Mar 26, 2027: Won').click();
  await sheet.getByRole('button', { name: /^Share/ }).click();
  await sheet.getByText('Copied').waitFor();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(shared, /^Threes · Mar 26, 2027\n[^]*Streak: 1\n\S+#arcade=\S+\.2027-03-26$/);
  await button(sheet, 'Mar 29, 2027: Won').click();
  await sheet.getByRole('link', { name: /^Watch/ }).click();
  await until(
    async () => (
      await page.clock.runFor(10),
      game.evaluate(({ date, linked }) => linked && date === '2027-03-29')
    ),
  );
  assert.match(await cardOf(game), /Recorded game/);

  await returnAt(page, '2027-04-05T11:00Z', shared.split('\n').at(-1));
  await until(() => game.evaluate(({ date, linked }) => linked && date === '2027-03-26'));
  assert.deepEqual(complaints(opened), []);
});

test('a puzzle that midnight catches stays up, and counts for its own day', async () => {
  const levels = [1, 2].map(
    (day) =>
      `<game-2048 date="${dateOf(day)}" position="2 . ./. . ./. . 2" spawn="off" goal="4" win-text="CODE${day}"></game-2048>`,
  );
  const { page } = await open(
    `${SCRIPTS}<arcade-levels>${levels.join('')}</arcade-levels>`,
    at('2027-03-01T23:58Z'),
  );
  const game = shownIn(page);
  await lose(game);
  await page.clock.fastForward('05:00');
  await button(page, 'Tue 2, March 2027').waitFor();
  await win(game);
  assert.match(await cardOf(game), /Streak: 1 CODE1 On to Mar 2 /);
  // With no `series`, a pack's days are one all the same.
  await button(page, 'Latest').click();
  await lose(game);
  await win(game);
  assert.equal(await streakOf(game), 2);
});

test('two days with the very same rules each have their own attempts', async () => {
  const same = (day) => puzzle('game-2048', 1, `seed="cup" date="${dateOf(day)}" ${SERIES}`);
  const { page } = await open(SCRIPTS + same(1), at('2027-03-01T12:00Z'));
  const game = page.locator('game-2048');
  await win(game);
  await returnAt(page, '2027-03-02T12:00Z', server.add('/same.html', SCRIPTS + same(2)));
  assert.equal((await stateOf(game)).status, 'ready');
  await win(game);
  assert.equal(await streakOf(game), 2);
});

test('a series with no dates goes by the day of play, and keeps the streak of a daily that joins it', async () => {
  const markup = (more, rank = 1) =>
    server.add('/own.html', SCRIPTS + puzzle('game-2048', rank, more));
  const { page } = await open('', at('2027-03-01T12:00Z'));
  const game = page.locator('game-2048');
  for (const [day, more, rank] of [
    [1, 'seed="daily"'],
    [2, 'seed="daily" series="Ours"'],
    [3, 'series="Ours"', 2],
  ]) {
    await returnAt(page, `${dateOf(day)}T12:00Z`, markup(more, rank));
    await win(game);
    assert.equal(await streakOf(game), day);
  }
});

test('a daily game in the same series shares the streak, and ticks no puzzle', async () => {
  const daily = puzzle('game-2048', 5, `id="daily" seed="daily" ${SERIES}`);
  const { page } = await open(SCRIPTS + packOf([1]) + daily, at('2027-03-01T12:00Z'));
  await win(page.locator('#daily'));
  await page.reload();
  assert.deepEqual([await streakOf(shownIn(page)), await daysIn(page)], [1, ['Mon 1, March 2027']]);
});

test('a late win opens no pack’s prize', async () => {
  const pack = packOf([1, 2]).replace('</arcade-levels>', '<p slot="done" hidden>TEA10</p>$&');
  for (const [first, isEarned] of [
    ['2027-03-01', true],
    ['2027-03-02', false],
  ]) {
    const { page } = await open(SCRIPTS + pack, at(`${first}T12:00Z`));
    await button(page, 'Mon 1, March 2027').click();
    await win(shownIn(page));
    await returnAt(page, '2027-03-02T13:00Z');
    await win(shownIn(page));
    await button(page, 'Tue 2, March 2027, won').waitFor();
    assert.equal(await page.getByText('TEA10').isVisible(), isEarned);
  }
});

test('two levels on one day, and an unclear date, are named', async () => {
  const pack = packOf([1, 2, 2, 3]).replace('2027-03-03', '3/3/2027');
  const { messages } = await open(SCRIPTS + pack, at('2027-03-05T12:00Z'));
  await until(() => messages.length >= 2);
  assert.deepEqual(messages.map(({ text }) => text.replace(/ Allowed.*/, '')).sort(), [
    '<arcade-levels> Two levels have the date 2027-03-02. Give each its own.',
    '<game-2048> date="3/3/2027" cannot be used. It is unclear which number is the month.',
  ]);
});

for (const script of ['/arcade-loader.js', '/arcade.js']) {
  test(`a year of days deals one game and fits a phone, through ${script}`, async () => {
    // Newest first, as a blog lists them.
    const year = Array.from({ length: 366 }, (_, place) => 366 - place);
    const scripts = script === '/arcade.js' ? SCRIPTS : `<script src="${script}"></script>`;
    const opened = await open(`${scripts}<main><h1>Games</h1>${packOf(year)}</main>`, {
      touch: true,
      beforeLoad: (page) => page.clock.setFixedTime('2027-12-24T12:00Z'),
    });
    const { page } = opened;
    const dealt = () =>
      page
        .locator('[date]')
        .evaluateAll((all) => all.filter(({ hasUpdated }) => hasUpdated).map(({ date }) => date));
    await part(shownIn(page), 'start').waitFor();
    assert.deepEqual(await dealt(), ['2027-12-24']);
    const listed = await daysIn(page);
    assert.deepEqual(
      [listed[0], listed.at(-1)],
      ['Wed 24, November 2027', 'Sat 25, December 2027, locked'],
    );
    const { x, width } = await page.locator('[part~=level][aria-current]').boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && width >= 44);
    assert.equal((await part(page, 'bar').boundingBox()).height, 90);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

    await page.getByLabel('Month').selectOption({ label: 'April 2027' });
    await button(page, 'Fri 2, April 2027').tap();
    await until(async () => (await dealt()).length === 2);
    assert.equal(await textOf(part(shownIn(page), 'date')), 'Apr 2');
    await openTrophy(shownIn(page));
    assert.deepEqual(await violations(page), []);
    assert.deepEqual(complaints(opened), []);
  });
}
