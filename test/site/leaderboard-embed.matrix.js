import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { readSettings } from '../../components/leaderboard/settings.js';
import { fromRoot } from '../../scripts/project.js';
import { refitted } from '../host-pages/games.js';
import { open, server, startServer, visit } from '../support/page.js';
import { enter, startScores } from './scores.js';

const other = await startServer();
after(() => other.close());

const embed = (query) => `${other.origin}/embed.html?${query}`;
const QUICK = 'game=game-2048&goal=4&position=2+2/.+.';
const PACK = 'game=game-2048&1.position=2+2/.+.&1.goal=4&2.position=4+4/.+.&2.goal=8';

const winAtOnce = (scope) => scope.locator('[part~=board]:visible').press('ArrowLeft');

test("the manual's iframe enters a score, and tells the page around it", async (t) => {
  const scores = await startScores(t);
  const manual = readFileSync(fromRoot('docs/recipes.md'), 'utf8');
  const [, frame] = /### A leaderboard in an address[^]*?```html\n([^]*?)```/.exec(manual);
  const script = `onmessage = ({ data }) => {
    if (data.event === 'leaderboard-entry') document.title = 'Place ' + data.detail.rank;
  }`;
  const { page, errors } = await open(`${frame}<script>${script}</script>`, {
    beforeLoad: (tab) =>
      tab.route('https://scores.example.com/**', async (route) => {
        const url = route.request().url().replace('https://scores.example.com', scores.address);
        await route.fulfill({ response: await route.fetch({ url }) });
      }),
  });
  const inside = page.frameLocator('iframe');
  const game = inside.locator('#game');
  await game.locator('[part~=start]').click();
  while (!(await game.evaluate(({ state }) => /won|lost/.test(state.status)))) {
    for (const way of ['Left', 'Down', 'Right', 'Up']) await page.keyboard.press(`Arrow${way}`);
  }
  assert.equal(await inside.locator('#host b').textContent(), 'scores.example.com');
  await enter(inside, 'Ada');
  await page.waitForFunction(() => document.title === 'Place 11');
  const [{ values }] = scores.posts();
  assert.deepEqual([values.name, values.period, errors], ['Ada', 'week', []]);
});

test('the four names reach the server, as people write them', async (t) => {
  const scores = await startScores(t);
  const more =
    'Leaderboard-Board=Caf%C3%A9+%3Cb%3E&leaderboard-period=Today&leaderboard-limit=25).';
  const { page, messages } = await visit(embed(`${QUICK}&leaderboard=${scores.host}/&amp;${more}`));
  await page.getByText('Reader 10').waitFor();
  const [{ path, values }] = scores.asked;
  assert.deepEqual(
    [path, values.board, values.period, values.limit, messages],
    ['/v1/lists/game-2048', 'Café <b>', 'day', '25', []],
  );
});

test('the notice names the true host, readably and in the language of the game', async (t) => {
  const scores = await startScores(t);
  const look = 'lang=fr&background=ffffff00&text=fff&font=Wingdings';
  const { page } = await visit(
    embed(`${QUICK}&${look}&leaderboard=http://bank.example@${scores.host}.`),
  );
  const notice = page.locator('#host');
  assert.equal(await notice.textContent(), `Les noms et les scores sont envoyés à ${scores.host}`);
  await page.addScriptTag({ path: fromRoot('node_modules/axe-core/axe.min.js') });
  const { passes } = await page.evaluate(() =>
    window.axe.run('#host', { runOnly: ['color-contrast'] }),
  );
  assert.equal(passes[0].nodes.length, 2);
  assert.doesNotMatch(await notice.evaluate((p) => getComputedStyle(p).fontFamily), /Wingdings/);
});

test('a bad address or name gives the game alone, a warning and no request', async (t) => {
  const { address, asked } = await startScores(t);
  for (const [query, warning] of [
    ['leaderboard=javascript:alert(1)', /^leaderboard="javascript:alert\(1\)" cannot be used/],
    ['leaderboard=on', /^leaderboard="on" cannot be used/],
    [`leaderboard=${address}&leaderboard-board=${'x'.repeat(61)}`, /^leaderboard-board="x/],
    ['leaderboard-limit=20', /^leaderboard-limit is ignored without leaderboard/],
    [`1.leaderboard=${address}`, /^1.leaderboard is ignored. A pack has one leaderboard/],
  ]) {
    const { page, messages, requests, url } = await visit(embed(`${QUICK}&${query}`));
    await winAtOnce(page);
    assert.equal(await page.locator('arcade-leaderboard').count(), 0);
    assert.match(messages.map(({ text }) => text).join('\n'), warning);
    assert.deepEqual([requests, asked], [[url], []]);
  }
});

test("a bad tab or number of rows gives the default, and the element's own limits", async (t) => {
  const scores = await startScores(t);
  const { page, messages } = await visit(
    embed(`${QUICK}&leaderboard=${scores.address}&leaderboard-period=year&leaderboard-limit=5`),
  );
  await page.getByText('Reader 10').waitFor();
  const [{ values }] = scores.asked;
  assert.deepEqual([values.period, values.limit], ['all', '10']);
  const problems = [];
  readSettings({ limit: '5' }, problems);
  assert.equal(messages[1].text, `leaderboard-${problems[0].message}`);
});

test("a pack's list follows its level, and a leaderboard does not cost a visitor their save", async (t) => {
  const scores = await startScores(t);
  const { page, messages } = await visit(embed(PACK));
  const keys = () =>
    page
      .locator('game-2048')
      .evaluateAll((all) => all.map((game) => game.getAttribute('save-key')));
  const before = await keys();
  await page.goto(embed(`${PACK}&leaderboard=${scores.address}&leaderboard-board=pack`));
  assert.deepEqual(await keys(), before);
  await winAtOnce(page);
  await enter(page, 'Ada');
  await page.getByRole('button', { name: 'Next level' }).click();
  await winAtOnce(page);
  await page.getByText('Your best: 8.').waitFor();
  assert.deepEqual(
    [scores.posts().map(({ values }) => values.board), messages],
    [['pack', 'pack'], []],
  );
});

test('a name can be sent from the sandbox that the manual asks for', async (t) => {
  const scores = await startScores(t);
  const [, sandbox] = /`sandbox="([^"]+)"`/.exec(readFileSync(fromRoot('docs/recipes.md'), 'utf8'));
  const src = embed(`${QUICK}&leaderboard=${scores.address}`);
  const { page } = await open(
    `<iframe sandbox="${sandbox}" width="900" height="600" src="${src}"></iframe>`,
  );
  await winAtOnce(page.frameLocator('iframe'));
  await enter(page.frameLocator('iframe'), 'Ada');
  assert.deepEqual(
    scores.posts().map(({ origin }) => origin),
    [other.origin],
  );
  assert.notEqual(other.origin, server.origin);
});

/** The boxes of the game, the notice and the list, and how far the page scrolls. */
function layout() {
  const [game, notice, list] = ['main > *', '#host', 'arcade-leaderboard'].map((selector) =>
    document.querySelector(selector).getBoundingClientRect().toJSON(),
  );
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { game, notice, list, beyond: [scrollWidth - innerWidth, scrollHeight - innerHeight] };
}

const SHAPES = [
  [420, 1128, 'under'],
  [280, 900, 'under'],
  [420, 746, 'under'],
  [900, 1278, 'under'],
  [740, 360, 'beside'],
  [1440, 900, 'beside'],
  [360, 660, 'scrolled to'],
  [420, 540, 'scrolled to'],
];

for (const query of ['game=snake-game', PACK]) {
  test(`${query} and its list share a frame of any shape`, async (t) => {
    const { address } = await startScores(t);
    const { page } = await visit(embed(`${query}&leaderboard=${address}`));
    for (const [width, height, place] of SHAPES) {
      await page.setViewportSize({ width, height });
      await refitted(page);
      const { game, notice, list, beyond } = await page.evaluate(layout);
      const shape = `${width}x${height}`;
      assert.equal(notice.left >= game.right, place === 'beside', shape);
      assert.equal(notice.top >= game.bottom, place !== 'beside', shape);
      assert.deepEqual([beyond[0], beyond[1] > 0], [0, place === 'scrolled to'], shape);
      assert.ok(game.height >= 360 && list.height >= 300 && list.width >= 280, shape);
      assert.ok(list.top === notice.bottom && list.top + 48 < height, shape);
    }
  });
}

test('the runner has its list beside it only where that leaves it wide', async (t) => {
  const { address } = await startScores(t);
  const { page } = await visit(embed(`game=south-park-run&leaderboard=${address}`));
  const widths = [];
  for (const [width, height] of [
    [740, 360],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await refitted(page);
    widths.push((await page.evaluate(layout)).game.width);
  }
  assert.deepEqual(widths, [740, 1060]);
});
