// What the plugin writes into a game's `style`: its look and its box.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../host-pages/games.js';
import { visit } from '../support/page.js';
import { site, visitAs } from './blog.js';
import { block, editorOf, openEditor, openPanels } from './editor.js';
import { printedShortcode } from './manual.js';

const GAMES = '.wp-block-arcade-elements-game > :last-child';

/** The custom properties in each game's own style, by name. */
const looksOn = (page) =>
  page
    .locator(GAMES)
    .evaluateAll((games) =>
      games.map(({ style }) =>
        Object.fromEntries(
          [...style]
            .filter((name) => name.startsWith('--'))
            .map((name) => [name.replace('--arcade-', ''), style.getPropertyValue(name)]),
        ),
      ),
    );

const sizesOn = (page) =>
  page
    .locator(GAMES)
    .evaluateAll((games) => games.map((game) => `${game.offsetWidth}x${game.offsetHeight}`));

const notesOn = (page) => page.locator('.arcade-elements-note').allTextContents();

test('a shortcode takes colours, corners and fonts as people write them', async () => {
  const { page } = await visitAs(
    'author',
    site.publish(`
      [arcade background="FFF8F0" text=“ Navy ” accent="rgb(81 69 205 / 50%)" accent-text=#fff
        board="hsla(120, 50%, 50.5%, .5)" radius="0" font="&quot;Open Sans&quot;, Noto 3, serif"
        snake="oklch(60% 0.1 200deg)" snake-2="color(display-p3 1 0 0)" obstacle="" food="red"]

      [arcade food="🍩" food-color="0f0" radius="12 px"]

      [arcade food="red" food-color="teal"]`),
  );
  assert.deepEqual(await looksOn(page), [
    {
      background: '#fff8f0',
      text: 'navy',
      accent: 'rgb(81 69 205 / 50%)',
      'accent-text': '#fff',
      board: 'hsla(120, 50%, 50.5%, .5)',
      radius: '0px',
      font: "'Open Sans', 'Noto 3', serif",
      snake: 'oklch(60% 0.1 200deg)',
      'snake-2': 'color(display-p3 1 0 0)',
      food: 'red',
    },
    { radius: '12px', food: '#0f0' },
    { food: 'teal' },
  ]);
  const foods = await page
    .locator(GAMES)
    .evaluateAll((games) => games.map((game) => game.getAttribute('food')));
  assert.deepEqual([foods, await notesOn(page)], [[null, '🍩', null], []]);
});

const UNUSABLE = [
  ['background', 'red;position:fixed'],
  ['text', 'bleu'],
  ['accent', 'var(--x)'],
  ['accent-text', '#12345'],
  ['board', 'url(/a.png)'],
  ['radius', '49'],
  ['font', 'serif;color:red'],
  ['snake', 'rgb(1 2)'],
  ['snake-2', 'rgb(1 2 3'],
  ['obstacle', 'inherit'],
];

test('an unusable look or length gives the default, and a note that names it', async () => {
  const lengths = { width: 'wide', height: '50%' };
  const all = [...UNUSABLE, ...Object.entries(lengths)];
  const typed = all.map(([name, value]) => `${name}="${value}"`);
  const url = site.publish(
    `${block({ settings: Object.fromEntries(UNUSABLE), ...lengths })}[arcade ${typed.join(' ')}]`,
  );
  const { page } = await visit(url);
  assert.deepEqual([await looksOn(page), await notesOn(page)], [[{}, {}], []]);
  assert.deepEqual(await sizesOn(page), ['420x540', '420x540']);

  const named = (messages) => messages.map((text) => /\S+=".*"(?= cannot)/.exec(text)?.[0]);
  const editor = await openEditor(editorOf(url));
  await editor.page.locator('snake-game [part~=start]').waitFor();
  const notices = editor.page.locator('.wp-block .components-notice__content');
  assert.deepEqual(named(await notices.allTextContents()), typed);

  await editor.page.goto(url);
  const notes = await notesOn(editor.page);
  assert.deepEqual(named(notes), [...typed, ...typed]);
  assert.match(notes[0], /Allowed: a colour such as/);
});

const BARE = 'header toolbar';

const inSidebar = (content) =>
  `<!-- wp:html --><aside style="width:200px">${content}</aside><!-- /wp:html -->`;

const BOXES = [
  [printedShortcode(BARE), '200x200'],
  [inSidebar(`[arcade snake without="Toolbar, Header"]`), '200x200'],
  [inSidebar(`[arcade snake without="${BARE}" size="32 × 16"]`), '200x100'],
  [`[arcade snake without="${BARE}" size="32x18" width="320"]`, '320x180'],
  [`[arcade snake without="${BARE}" size="320x18" width="320"]`, '320x320'],
  [`[arcade snake without="${BARE}" position="..S.......${'/..........'.repeat(4)}"]`, '420x210'],
  [`[arcade 2048 without="${BARE}" size="3x5" position="16 2 . .\n. . . 128"]`, '420x210'],
  [`[arcade runner without="${BARE}" size="40" width="630"]`, '630x385'],
  ['[arcade 2048 without="header"]', '420x482'],
  ['[arcade threes without="hint toolbar"]', '420x492'],
  ['[arcade snake width="300px" height="300px"]', '300x300'],
  [block({ game: '2048', width: '200', settings: { without: BARE } }), '200x200'],
  [block({ game: 'threes', width: '400', height: '20rem' }), '400x320'],
];

test('the box follows what is left out, the board and the height, and never shifts', async () => {
  const url = site.publish(BOXES.map(([content]) => content).join('\n\n'));
  const expected = BOXES.map(([, size]) => size);
  assert.deepEqual(await sizesOn((await visit(url, { javaScriptEnabled: false })).page), expected);
  const { page } = await visit(url);
  assert.deepEqual(await sizesOn(page), expected);
  // In play, a bare board fills its box.
  await page.locator('[part~=start]').first().click();
  await until(
    async () => (await page.locator('[part~=board]').first().boundingBox()).height === 200,
  );
  assert.deepEqual(await sizesOn(page), expected);
});

test('the preview has the same box', async () => {
  const post = site.publish(block({ width: '320', settings: { size: '32x18' } }));
  const { page, sidebar } = await openEditor(editorOf(post));
  const becomes = (height) =>
    page.waitForFunction(
      (height) => document.querySelector('snake-game').offsetHeight === height,
      height,
    );
  await page.locator('snake-game .title').click();
  await openPanels(sidebar, /Size/);
  await sidebar.getByLabel('Title and score row').check();
  await sidebar.getByLabel('Button row').check();
  await becomes(180);
  await sidebar.getByLabel('Height').fill('250');
  await becomes(250);
  assert.deepEqual(await sizesOn(page), ['320x250']);
});
