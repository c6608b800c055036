// Limits, the daily game, and the signs of a starting position.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from '../support/page.js';
import { site } from './blog.js';
import {
  block,
  editorOf,
  inShortcodeBlock,
  insertGame,
  openEditor,
  openPanels,
  publish,
} from './editor.js';
import { printedShortcode } from './manual.js';

/** Some of what a game made of its attributes, which must all have been usable. */
async function optionsOf(game, ...names) {
  await game.locator('[part~=start]').waitFor();
  const { options, errors } = await game.evaluate(({ options, errors }) => ({ options, errors }));
  assert.deepEqual(errors, []);
  return names.map((name) => options[name]);
}

const LEFT = '#####/...../*.<../...../#####';
const RIGHT = '#####/..>../...../...*./#####';
const UP = '..^../...../...../...*./#####';
const DOWN = '...../...../..v../...*./#####';

test('an Author sets a daily challenge in the block, in the site’s time zone', async (t) => {
  site.setOption('timezone_string', 'Europe/Berlin');
  t.after(() => site.setOption('timezone_string', ''));
  const { page, sidebar, errors } = await openEditor();
  await page.getByRole('textbox', { name: 'Add title' }).fill('Today');
  await insertGame(page, 'Snake');
  await openPanels(sidebar, /Rules|Challenge|Daily game/);
  await sidebar.getByLabel('Starting position').fill(LEFT);
  await sidebar.getByLabel('Time limit').fill('2:00');
  await sidebar.getByLabel('Score to win').fill('30');
  await sidebar.getByLabel(/^New (tiles|apples)/).selectOption('on');
  await sidebar.getByLabel('Apples at once').fill('3');
  await sidebar.getByLabel('Attempts').fill('1');
  const notice = page.locator('.components-notice', { hasText: 'It needs a seed' });
  await notice.waitFor();
  await sidebar.getByLabel('A new game each day').check();
  await notice.waitFor({ state: 'detached' });
  await sidebar.getByRole('button', { name: 'Use the site’s zone: Europe/Berlin' }).click();
  await sidebar.getByLabel('Page that shared links open').fill('/play?a=1&copy=2');
  assert.equal((await page.locator('snake-game').boundingBox()).height, 574);
  const url = await publish(page);
  assert.deepEqual(errors, []);

  const game = (await visit(url)).page.locator('snake-game');
  assert.deepEqual(await optionsOf(game, 'position', 'time', 'goalScore', 'apples'), [
    LEFT,
    120,
    30,
    3,
  ]);
  const names = ['seed', 'spawn', 'attempts', 'timezone', 'share-url'];
  assert.deepEqual(await Promise.all(names.map((name) => game.getAttribute(name))), [
    'daily',
    'on',
    '1',
    'Europe/Berlin',
    '/play?a=1&copy=2',
  ]);

  await page.goto(editorOf(url));
  await page.locator('snake-game .title').click();
  await openPanels(sidebar, /Rules/);
  assert.equal(await sidebar.getByLabel('Starting position').inputValue(), LEFT);
});

test('the manual’s puzzle is won on its last move, and its daily game is set up', async () => {
  const { page } = await visit(
    site.publish(['moves="2"', 'attempts="1"'].map(printedShortcode).join('\n')),
  );
  const puzzle = page.locator('game-2048');
  await puzzle.locator('[part~=start]').click();
  for (const key of ['ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
  assert.deepEqual(
    await puzzle.evaluate(({ state }) => [state.status, state.movesLeft, state.board[0]]),
    ['won', 0, [32, 0, -1, 0]],
  );
  const daily = page.locator('snake-game');
  assert.deepEqual(await optionsOf(daily, 'time', 'apples'), [120, 3]);
  assert.deepEqual(await daily.evaluate(({ attempts, timezone }) => [attempts, timezone]), [
    '1',
    'Europe/Berlin',
  ]);
});

// To WordPress, all from the first board's `<` to the second one's `>` looks like one tag.
const BOARDS = [LEFT, RIGHT, UP, DOWN, LEFT];
const typed = BOARDS.map((board) => `[arcade game="snake" position="${board}" seed="5x5 -- a"]`);
const asEntities = (code) => code.replace('<', '&lt;').replace('>', '&gt;');

const FORMS = {
  'a classic post': typed.join('\n'),
  'one Shortcode block': inShortcodeBlock(typed.join('\n')),
  'a Shortcode block each': typed.map(inShortcodeBlock).join('\n\n'),
  entities: typed.map(asEntities).join('\n'),
};

for (const user of ['author', 'admin']) {
  test(`a Snake’s head faces any way in a shortcode by an ${user}`, async () => {
    for (const [form, content] of Object.entries(FORMS)) {
      const { page } = await visit(site.publish(`${content}\n\n<em>The end</em>`, user));
      const games = await page.locator('snake-game').all();
      assert.deepEqual(
        await Promise.all(games.map((game) => optionsOf(game, 'position', 'seed'))),
        BOARDS.map((board) => [board.replace('>', 'S'), '5x5 -- a']),
        form,
      );
      assert.equal(await page.locator('main em').innerText(), 'The end');
    }
  });
}

test('a tag that holds the start of a shortcode is left whole', async () => {
  const { page } = await visit(
    site.publish('<abbr title="[arcade ">this</abbr> lang=fr ] <b>one</b>'),
  );
  const abbreviation = page.locator('main abbr');
  assert.deepEqual(
    await abbreviation.evaluate((tag) => [tag.getAttributeNames(), tag.textContent]),
    [['title'], 'this'],
  );
});

const HEIGHTS = [
  ...[
    'goal="64"',
    'goal-score="50"',
    'moves="5"',
    'time="90"',
    'seed=" Daily"',
    'seed="daily" attempts="2"',
  ].map((rule) => [`[arcade 2048 ${rule}]`, 574]),
  ['[arcade snake spawn="No"]', 574],
  ['[arcade 2048 spawn="off" seed="a" moves=""]', 540],
  ['[arcade snake spawn apples="3" moves="5"]', 540],
  ['[arcade 2048 moves="5" without="header"]', 516],
  ['[arcade 2048 moves="5" without="header toolbar"]', 420],
  [block({ game: 'threes', settings: { moves: '5' } }), 574],
];

test('the box has room for the row of a date, a goal or a limit', async () => {
  const url = site.publish(HEIGHTS.map(([content]) => content).join('\n\n'));
  const { page } = await visit(url, { javaScriptEnabled: false });
  assert.deepEqual(
    await page
      .locator('.wp-block-arcade-elements-game > *')
      .evaluateAll((games) => games.map((game) => game.offsetHeight)),
    HEIGHTS.map(([, height]) => height),
  );
});
