// Dates, series and the moving of progress, in `embed.html`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { printed } from '../docs/printed.js';
import { open, server, visit } from '../support/page.js';

const embed = (query) => `${server.origin}/embed.html?${query}`;
const at = (time) => ({ beforeLoad: (page) => page.clock.setFixedTime(time) });

const PUZZLE = 'game=game-2048&position=2+2/.+.&goal=4';
const PACK = `${PUZZLE}&series=Morning&1.date=2027-03-01&2.date=2+March+2027&3.date=2027-03-03`;

const shownIn = (scope) => scope.locator('game-2048:visible');
const win = (scope) => shownIn(scope).locator('[part~=board]').press('ArrowLeft');
const statsIn = (scope) => shownIn(scope).evaluate(({ stats }) => [stats.won, stats.streak]);

test('times are read as people type them, and change no save key', async () => {
  const { page } = await visit(embed(PUZZLE), at('2027-03-01T07:30Z'));
  const read = () =>
    page.locator('#game').evaluate((game) => ({
      key: game.saveKey,
      closed: game.matches(':state(closed)'),
      errors: game.errors.join(),
    }));
  const { key } = await read();
  for (const [query, closed, errors = /^$/] of [
    ['from=2027-03-01T09:00', true],
    ['from=2027-03-01+9:00&timezone=UTC+2', false],
    ['from=1 March 2027, 9:00 am&timezone=+01:00', true],
    ['from=2027-03-01T07%3A30&until=2027-03-01.', false],
    ['date=2027-03-02&series=A+B&without=archive', true],
    ['from=newsletter_12', false],
    ['from=2027-03-02&from=mail', true],
    ['date=3/1/2027', true, /unclear which number is the month/],
    ['from=2027-02-02&until=2027-02-01', true, /It is before from/],
  ]) {
    await page.goto(embed(`${PUZZLE}&${query}`));
    const now = await read();
    assert.deepEqual([now.key, now.closed], [key, closed], query);
    assert.match(now.errors, errors);
  }
});

test("the manual's dated pack opens on its day, and keeps a streak", async () => {
  const recipe = printed('docs/recipes.md', '1.date=');
  const { page, errors, messages } = await open(recipe, at('2027-03-01T12:00Z'));
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: /Tue 2, March 2027, locked/ }).waitFor();
  await win(frame);
  // It is past midnight in Berlin.
  await page.clock.setFixedTime('2027-03-01T23:30Z');
  await page.reload();
  assert.equal(await shownIn(frame).getAttribute('date'), '2027-03-02');
  await win(frame);
  assert.deepEqual([await statsIn(frame), errors, messages], [[2, 2], [], []]);
});

test('an address holds 400 levels with dates', async () => {
  const dated = (length) =>
    Array.from({ length }, (_, day) => {
      const date = new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10);
      return `${day + 1}.date=${date}`;
    }).join('&');
  const { page } = await visit(embed(`game=2048&${dated(400)}`), at('2028-01-05T12:00Z'));
  assert.equal(await shownIn(page).getAttribute('date'), '2028-01-05');
  await page.goto(embed(`game=2048&${dated(401)}`));
  assert.match(await page.getByRole('alert').innerText(), /has 401 levels\. Allowed: up to 400/);
});

const framed = (query) => `<iframe width="420" height="674" src="${embed(query)}"></iframe>`;

/** Each way in which a link comes back to a game: its page, and where that game then is. */
const ROUTES = {
  'its own address': { query: PACK, scopeOf: (page) => page },
  'the page around it': {
    query: `${PACK}&share-url=/days.html`,
    scopeOf: (page) => page.frameLocator('iframe'),
  },
};

for (const [name, { query, scopeOf }] of Object.entries(ROUTES)) {
  test(`links to ${name} open a level's day, and move progress`, async () => {
    const { page, errors } = await open(framed(query), {
      ...at('2027-03-02T12:00Z'),
      path: '/days.html',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const frame = page.frameLocator('iframe');
    const press = (scope, label) => scope.getByRole('button', { name: label }).first().click();
    await win(frame);
    await press(frame, 'Share');
    await frame.getByText('Copied').first().waitFor();
    const shared = (await page.evaluate('navigator.clipboard.readText()')).split('\n').at(-1);
    await press(frame, 'Best scores');
    await press(frame, 'Move my progress');
    const moving = await frame.getByRole('textbox', { name: 'Move my progress' }).inputValue();

    assert.match(shared, /\.2027-03-02$/);
    const friend = scopeOf((await visit(shared, at('2027-03-03T12:00Z'))).page);
    await friend.locator('game-2048[date="2 March 2027"]:visible').waitFor();
    assert.equal(await shownIn(friend).evaluate(({ linked }) => linked), true);

    const { page: tab } = await visit(moving, at('2027-03-03T12:00Z'));
    const opened = scopeOf(tab);
    const { page: other } = await visit(page.url(), at('2027-03-03T12:00Z'));
    const pasted = other.frameLocator('iframe');
    await press(pasted, 'Best scores');
    await press(pasted, 'Move my progress');
    await pasted.getByLabel('Or paste your link here').fill(moving);
    for (const scope of [opened, pasted]) {
      await press(scope, 'Add it');
      await scope.getByRole('button', { name: /Tue 2, March 2027, won/ }).waitFor();
      assert.deepEqual(await statsIn(scope), [1, 1]);
    }
    assert.deepEqual([await tab.evaluate('location.hash'), errors], ['', []]);
  });
}
