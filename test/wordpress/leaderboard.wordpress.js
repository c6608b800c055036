import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from '../support/page.js';
import { notesOn, scriptsLoaded, site, visitAs } from './blog.js';
import {
  block,
  editorOf,
  inShortcodeBlock,
  insertGame,
  openEditor,
  openPanels,
  previewOf,
  packBlock,
  publish,
} from './editor.js';
import { printedShortcode } from './manual.js';
import { scores } from './scores.js';

const { address } = scores;
const PUZZLE = { position: '8 8/. .', goal: '16' };
const PUZZLE_CODE = '2048 position="8 8/. ." goal="16"';
const NO_SCRIPTS = { javaScriptEnabled: false };

const lists = (page) => page.locator('arcade-leaderboard');
const standIn = (page) => page.getByRole('note', { name: 'Leaderboard' });
const warnings = (page) => page.locator('.wp-block .components-notice__content');
const boxesOf = async (all) => Promise.all((await all.all()).map((each) => each.boundingBox()));

const settingsOn = (page) =>
  lists(page).evaluateAll((all) =>
    all.map(({ attributes }) =>
      Object.fromEntries(
        [...attributes].flatMap(({ name, value }) => (name === 'style' ? [] : [[name, value]])),
      ),
    ),
  );

async function win(game) {
  await game.locator('[part~=start]').click();
  await game.page().keyboard.press('ArrowLeft');
  assert.equal(await game.evaluate(({ state }) => state.status), 'won');
}

async function enter(list, name) {
  await list.locator('[part~=name]').fill(name);
  await list.locator('[part~=submit]').click();
  await list.getByText('Your place: 2.').waitFor();
}

async function waitForLine(list, name) {
  await list.scrollIntoViewIfNeeded();
  await list.locator('[part~=row]', { hasText: name }).waitFor();
}

test('the manual’s shortcode shows today’s list', async () => {
  const example = 'https://scores.example.com';
  const beforeLoad = (page) =>
    page.route(`${example}/**`, async (route) => {
      const url = route.request().url().replace(example, address);
      await route.fulfill({ response: await route.fetch({ url }) });
    });
  const visitor = await visit(site.publish(printedShortcode('leaderboard="')), { beforeLoad });
  await waitForLine(lists(visitor.page), 'Ada');
  const [{ game, seed, period }] = scores.reads;
  assert.deepEqual([game, seed, period], ['game-2048', 'daily', 'day']);
  assert.deepEqual(scriptsLoaded(visitor), ['game-2048', 'arcade-leaderboard']);
  assert.deepEqual(visitor.errors, []);
});

test('an Author adds a leaderboard in the block, and only a visitor’s game is entered', async () => {
  const name = `Tom & "Jerry" <b> [arcade] &amp; 10x2`;
  const { page, sidebar, errors, requests } = await openEditor();
  await page.getByRole('textbox', { name: 'Add title' }).fill('Beat this');
  await insertGame(page, 'Snake');
  await openPanels(sidebar, /Rules|Leaderboard|Size and parts/);
  assert.equal(await standIn(page).count(), 0);
  await sidebar.getByLabel('Use a server of your own').fill(address);
  await sidebar.getByLabel('Use a server of your own').pressSequentially('/');
  await sidebar.getByText(`--origin ${site.origin}`, { exact: true }).waitFor();
  await sidebar.getByLabel('Name of the list').fill(name);
  await sidebar.getByLabel('Tab that opens first').selectOption({ label: 'This week' });
  const tooFew = sidebar.getByText('“2” cannot be used. Allowed: a whole number from 10 to 100.');
  await sidebar.getByLabel('Number of rows').fill('2');
  await tooFew.waitFor();
  await page.keyboard.type('5');
  await tooFew.waitFor({ state: 'detached' });
  await sidebar.getByLabel('Game', { exact: true }).selectOption('game-2048');
  await sidebar.getByLabel('Goal').fill(PUZZLE.goal);
  await sidebar.getByLabel('Position').fill(PUZZLE.position);
  await sidebar.getByLabel('Width').fill('360');
  await win(page.locator('game-2048'));
  const [game, box] = await boxesOf(page.locator('game-2048').or(standIn(page)));
  assert.deepEqual([box.x, box.width], [game.x, 360]);
  const url = await publish(page);
  assert.deepEqual(
    [
      errors,
      requests.filter((each) => !each.includes(site.origin) && /^http/.test(each)),
      scores.requests,
    ],
    [[], [], []],
  );

  const visitor = await visit(url);
  await waitForLine(lists(visitor.page), 'Ada');
  await win(visitor.page.locator('game-2048'));
  await enter(lists(visitor.page), 'Sam');
  const [{ board, period, limit }] = scores.reads;
  assert.deepEqual([board, period, limit], [name, 'week', '25']);
  assert.deepEqual(
    scores.posts.map((post) => [post.name, post.board]),
    [['Sam', name]],
  );
  assert.deepEqual(visitor.errors, []);
});

test('the editor asks the server only when told to, and says what came of it', async () => {
  const { page, sidebar } = await openEditor();
  await insertGame(page, 'Snake');
  await openPanels(sidebar, /Leaderboard/);
  const check = sidebar.getByRole('button', { name: 'Check the server' });
  const verdict = sidebar.locator('[data-setting=leaderboard]').getByRole('status');
  async function expectVerdict(words) {
    await check.click();
    await verdict.getByText(words).waitFor();
  }
  assert.equal(await check.count(), 0);
  await sidebar.getByLabel('Use a server of your own').fill('scores');
  assert.equal(await check.isDisabled(), true);
  await sidebar.getByLabel('Use a server of your own').fill(`${address}/wrong`);
  assert.deepEqual(scores.requests, []);
  await expectVerdict('The server refused: There is nothing here.');
  await sidebar.getByLabel('Use a server of your own').fill(address);
  assert.equal(await verdict.textContent(), '');
  await expectVerdict('The server answers this site.');
  scores.allowsSite = false;
  await expectVerdict(/No leaderboard answers.*--origin/);
  assert.deepEqual(scores.requests, [
    'GET /wrong/v1/lists/snake-game',
    ...Array(2).fill('GET /v1/lists/snake-game'),
  ]);
});

const SERVER = 'https://scores.example.com';

/** A setting, its value, and whether it is usable on a site on https. */
const VALUES = [
  ...[
    SERVER,
    'scores.example.com/a/',
    'localhost:8787',
    'http://127.0.0.1:8787',
    '/scores',
    `“${SERVER}”\u200b`,
    'https://bücher.example',
  ].map((value) => ['leaderboard', value, true]),
  ...[
    'scores',
    'https://',
    'my scores.example.com',
    'javascript:void(0)',
    'ftp://example.com',
    'me@example.com',
    'https://me:pw@example.com',
    'http://scores.example.com',
    '192.0.2.1:8787',
  ].map((value) => ['leaderboard', value, false]),
  ['leaderboard-board', 'é'.repeat(60), true],
  ['leaderboard-board', '🍩'.repeat(31), false],
  ['leaderboard-period', 'This Week', true],
  ['leaderboard-period', 'month', false],
  ...['10', '100'].map((value) => ['leaderboard-limit', value, true]),
  ...['9', '101', '12.5', 'ten'].map((value) => ['leaderboard-limit', value, false]),
];

test('the editor and the page agree on which values can be used', async () => {
  const blocks = VALUES.map(([name, value]) =>
    block({ settings: { leaderboard: SERVER, [name]: value } }),
  );
  const url = site.publish(blocks.join('\n'));
  const expected = VALUES.map(([name, value, usable]) => ({
    value,
    told: !usable,
    shows: usable || /period|limit/.test(name),
  }));
  const outcomes = (found) => found.map((each, index) => ({ value: VALUES[index][1], ...each }));

  const { page, context } = await openEditor(`${editorOf(url)}&site-https`);
  assert.deepEqual(
    outcomes(
      await page.locator('[data-type="arcade-elements/game"]').evaluateAll((all) =>
        all.map((each) => ({
          told: !!each.querySelector('.components-notice'),
          shows: !!each.querySelector('[role=note]'),
        })),
      ),
    ),
    expected,
  );
  assert.match(
    await warnings(page).first().textContent(),
    /Use a server of your own: “scores” cannot be used\. Allowed: an address such as https:/,
  );
  assert.match(
    await warnings(page).last().textContent(),
    /Number of rows: “ten” cannot be used\. Allowed: a whole number from 10 to 100\./,
  );

  // Parsed but not run, as these servers are only names.
  const html = await (await context.request.get(`${url}&site-https`)).text();
  const onPage = await page.evaluate(
    (text) =>
      [
        ...new DOMParser()
          .parseFromString(text, 'text/html')
          .querySelectorAll('.wp-block-arcade-elements-game'),
      ].map((each) => ({
        told: !!each.nextElementSibling?.matches('.arcade-elements-note'),
        shows: !!each.querySelector('arcade-leaderboard'),
      })),
    html,
  );
  assert.deepEqual(outcomes(onPage), expected);
});

const link = (text) => `<a rel="noreferrer noopener" href="${SERVER}" target="_blank">${text}</a>`;

const TYPED = {
  'curly quotes': [`leaderboard=“${SERVER}” leaderboard-board=‘Ann’s cup’`, { board: 'Ann’s cup' }],
  'a link': [`leaderboard="${link(SERVER)}" leaderboard-limit=20`, { limit: '20' }],
  'a link that took the closing quote': [`leaderboard=“${link(`${SERVER}”`)} sound`],
  'a link with no quotes': [`leaderboard=${link(SERVER)}`],
  'angle brackets': [`leaderboard="&lt;${SERVER}&gt;"`],
  'capitals, underscores and lines': [
    `LEADERBOARD = ${SERVER}\nLeaderboard_Period="today"&nbsp;leaderboard_board="2048"`,
    { board: '2048', period: 'today' },
  ],
  'quotes and tags in a name': [
    `leaderboard="${SERVER}" leaderboard-board='a" title="b &lt;i&gt; &#91;arcade&#93;'`,
    { board: 'a" title="b <i> [arcade]' },
  ],
};

for (const [form, [typed, expected]] of Object.entries(TYPED)) {
  test(`a leaderboard is read as pasted, for a game and a pack: ${form}`, async () => {
    const url = site.publish(
      `[arcade 2048 ${typed}]\n\n[arcade-levels ${typed}][arcade][/arcade-levels]`,
    );
    const { page } = await visit(url, NO_SCRIPTS);
    assert.deepEqual(await settingsOn(page), Array(2).fill({ src: SERVER, ...expected }));
  });
}

test('a mistake is explained to editors, and visitors get the game alone', async () => {
  const url = site.publish(
    '[arcade leaderboard="scores"]\n\n[arcade leaderboard=off leaderboard-limit=20]\n\n[arcade-levels leaderboard-board="a"][arcade][/arcade-levels]' +
      block({ settings: { 'leaderboard-board': 'kept for later' } }),
  );
  const notes = await notesOn((await visitAs('author', url)).page);
  assert.deepEqual(
    notes.map(
      (note) => /leaderboard="scores" cannot be used|add the word leaderboard/.exec(note)?.[0],
    ),
    ['leaderboard="scores" cannot be used', 'add the word leaderboard'],
  );
  const visitor = await visit(url);
  assert.doesNotMatch(await visitor.page.locator('main').innerHTML(), /leaderboard/);
  assert.deepEqual(scriptsLoaded(visitor).sort(), ['arcade-levels', 'snake-game']);
});

test('among several games, each list takes its own game’s scores, colours and language', async () => {
  const visitor = await visit(
    site.publish(
      `[arcade snake leaderboard="${address}" accent="teal" lang="fr"]\n\n[arcade ${PUZZLE_CODE}]\n\n` +
        `[arcade ${PUZZLE_CODE} leaderboard="${address}" leaderboard-board="last"]`,
    ),
  );
  const { page } = visitor;
  const [first, last] = await lists(page).all();
  await waitForLine(first, 'snake-game');
  assert.deepEqual(
    await first
      .locator('[part~=frame]')
      .evaluate((frame) => [frame.lang, frame.style.getPropertyValue('--arcade-accent')]),
    ['fr', 'teal'],
  );
  await waitForLine(last, 'game-2048');
  await win(page.locator('game-2048').first());
  assert.equal(await lists(page).locator('form').count(), 0);
  await win(page.locator('game-2048').last());
  await enter(last, 'Sam');
  assert.deepEqual(
    scores.posts.map(({ board }) => board),
    ['last'],
  );
  assert.deepEqual(scriptsLoaded(visitor).sort(), [
    'arcade-leaderboard',
    'game-2048',
    'locales/fr',
    'snake-game',
  ]);
});

test('a pack’s leaderboard follows the open level, in place of a level’s own', async () => {
  const own = { leaderboard: address, 'leaderboard-board': 'own' };
  const url = site.publish(
    packBlock({}, { game: '2048', settings: { ...PUZZLE, ...own } }, { game: 'snake' }),
  );
  const { page: editor, sidebar } = await openEditor(editorOf(url));
  await editor.getByText('Level 1 of 2').click();
  await openPanels(sidebar, /Leaderboard/);
  await sidebar.getByLabel('Use a server of your own').fill(address);
  assert.match(await warnings(editor).textContent(), /this level’s own is left out/);
  assert.equal(await standIn(editor).count(), 1);
  await editor.getByRole('button', { name: 'Update', exact: true }).click();
  await editor.locator('.components-snackbar', { hasText: 'Post updated' }).waitFor();
  await editor.goto(url);
  assert.match((await notesOn(editor)).join(), /those of its levels are left out/);

  const { page } = await visit(url);
  assert.deepEqual(await settingsOn(page), [{ src: address }]);
  await waitForLine(lists(page), 'game-2048');
  await win(page.locator('game-2048'));
  await enter(lists(page), 'Sam');
  await page.getByRole('button', { name: 'Next level' }).click();
  await waitForLine(lists(page), 'snake-game');
  await page.reload();
  await waitForLine(lists(page), 'snake-game');
});

test('a level’s own leaderboard shows only with that level', async () => {
  const { page } = await visit(
    site.publish(
      `[arcade-levels][arcade ${PUZZLE_CODE}][arcade snake leaderboard="${address}"][/arcade-levels]`,
    ),
  );
  await win(page.locator('game-2048'));
  assert.deepEqual([await lists(page).isVisible(), scores.requests], [false, []]);
  await page.getByRole('button', { name: 'Next level' }).click();
  await waitForLine(lists(page), 'snake-game');
});

test('a list is under its game and as wide, in a box that its script does not move', async () => {
  const settings = { leaderboard: address };
  const code = `leaderboard="${address}"`;
  const url = site.publish(
    [
      block({ game: 'runner', settings }),
      block({ game: '2048', settings, width: '300', height: '400', align: 'center' }),
      inShortcodeBlock(`[arcade-levels ${code}][arcade 2048 width="20rem"][/arcade-levels]`),
      inShortcodeBlock(
        `[arcade-levels width="340"][arcade 2048 ${code} width="200"][/arcade-levels]`,
      ),
      packBlock({ settings, align: 'center' }, { game: 'threes' }),
      inShortcodeBlock(`[arcade snake ${code} width="40%" align="right"]`),
      inShortcodeBlock(`[arcade 2048 ${code} align="left"]`),
      packBlock({ settings, align: 'right', width: '300' }, { game: 'threes' }),
    ].join('\n\n'),
  );
  for (const viewport of [
    { width: 1000, height: 800 },
    { width: 360, height: 740 },
  ]) {
    const { page: before } = await visit(url, { viewport, ...NO_SCRIPTS });
    const { page } = await visit(url, { viewport });
    await page.locator('arcade-leaderboard [part~=frame]').last().waitFor();
    const boxes = await boxesOf(lists(page));
    assert.deepEqual(boxes, await boxesOf(lists(before)));
    const games = await boxesOf(page.locator('.wp-block-arcade-elements-game > :first-child'));
    assert.equal(games.length, 8);
    for (const [index, { x, y, width, height }] of games.entries()) {
      const box = boxes[index];
      const gap = Math.round(box.y - y - height);
      assert.deepEqual([box.x, box.width], [x, width], `list ${index}`);
      assert.ok(gap >= 16 && gap <= 20, `list ${index} is ${gap} px below its game`);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    const ownHeight = await lists(page)
      .first()
      .evaluate((list) => {
        list.removeAttribute('style');
        return list.offsetHeight;
      });
    assert.equal(boxes[0].height, ownHeight);
  }
});

test('a post’s preview holds the list’s place, and enters no game', async () => {
  const url = site.publish(block({ game: '2048', settings: { ...PUZZLE, leaderboard: address } }));
  const page = await previewOf(url);
  await win(page.locator('game-2048'));
  assert.match(await lists(page).innerText(), /in a preview is not entered/);
  assert.deepEqual([await settingsOn(page), scores.requests], [[{}], []]);
  await page.goto(url);
  assert.deepEqual(await page.locator('game-2048').evaluate((game) => game.results), []);
});
