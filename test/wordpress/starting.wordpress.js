// An owner's first minutes in the editor: the starting points, the short sidebar and pasted codes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { visit } from '../support/page.js';
import { openBlogs } from './blogs.js';
import {
  block,
  editorOf,
  findGame,
  insertGame,
  openEditor,
  openPanels,
  packBlock,
  publish,
} from './editor.js';

const DAILY = 'Daily game with a leaderboard';
const PRIZE = 'Game with a prize';
const PACK = 'Level pack of three puzzles';
const PARAGRAPH = '<!-- wp:paragraph --><p>Text</p><!-- /wp:paragraph -->';
const CODES_ROUTE = (url) => decodeURIComponent(url.href).includes('/v1/desk/codes');

async function start(blog, title) {
  const editor = await openEditor(blog);
  await editor.canvas.getByRole('textbox', { name: 'Add title' }).fill('Spring sale!');
  await insertGame(editor.page, title);
  return editor;
}

/** Opens a post, and selects its first game or pack. */
async function reopen(blog, content) {
  const editor = await openEditor(editorOf(blog.publish(content)));
  await editor.canvas.locator('[data-type^="arcade-elements/"]').first().focus();
  await editor.sidebar.getByRole('button', { name: 'Show all settings' }).waitFor();
  return editor;
}

const firstBlock = (page) =>
  page.evaluate(() => window.wp.data.select('core/block-editor').getBlocks()[0]);

const settingsIn = async (page) => (await firstBlock(page)).attributes.settings;

const cellsIn = (sidebar) =>
  sidebar.locator('[data-setting]').evaluateAll((all) => all.map(({ dataset }) => dataset.setting));

const sentCodes = (page) =>
  page
    .waitForRequest((each) => each.method() === 'POST' && CODES_ROUTE(new URL(each.url())))
    .then((request) => request.postDataJSON());

const asksBeforeLeaving = (page) =>
  page.evaluate(() => !window.dispatchEvent(new Event('beforeunload', { cancelable: true })));

/** Tries every line of play, the shortest first. */
function shortestWin({ game: tag, settings }) {
  const lines = [[]];
  for (const line of lines) {
    const game = createGame(tag, settings);
    for (const move of line) game.input(move);
    if (game.state.status === 'won') return line;
    if (line.length >= settings.moves) continue;
    lines.push(...['left', 'up', 'right', 'down'].map((move) => [...line, move]));
  }
  assert.fail(`Nobody can win ${settings.position}`);
}

for (const blog of await openBlogs()) {
  const check = (title, run) => test(`${title} (${blog.version} WordPress)`, run);

  check('each starting point has a preview of its game, with no warning', async () => {
    const { page, errors } = await openEditor(blog);
    await findGame(page, DAILY);
    const preview = page.frameLocator('.block-editor-inserter__preview iframe');
    for (const [title, rule] of [
      [DAILY, 'seed=daily'],
      [PRIZE, 'goal="128"'],
      [PACK, 'moves="2"'],
    ]) {
      await page.getByRole('option', { name: title }).hover();
      await preview.locator(`game-2048[${rule}] [part~=board]`).waitFor();
      assert.equal(await preview.locator('.components-notice').count(), 0, title);
    }
    assert.deepEqual(errors, []);
  });

  check('the daily game has the site’s day and list, whichever game is chosen', async (t) => {
    blog.setOption('timezone_string', 'Europe/Berlin');
    t.after(() => blog.setOption('timezone_string', ''));
    const { page, canvas, sidebar, errors } = await start(blog, DAILY);
    await canvas.getByText('This site keeps the list').waitFor();
    assert.deepEqual(await cellsIn(sidebar), [
      ...['game', 'heading', 'goal', 'daily', 'leaderboard-switch'],
      ...['win-text', 'codes', 'prize-email'],
    ]);
    assert.equal(await sidebar.locator('input, select, textarea').count(), 8);
    await sidebar.getByLabel('Game', { exact: true }).selectOption('threes-1536');
    await sidebar.locator('.block-editor-block-card__title', { hasText: 'Threes' }).waitFor();
    const daily = { seed: 'daily', timezone: 'Europe/Berlin', leaderboard: 'on' };
    assert.deepEqual([await settingsIn(page), errors], [daily, []]);
  });

  check('the game with a prize asks for one, makes none up and stays short', async () => {
    const { page, canvas, sidebar } = await start(blog, PRIZE);
    const lack = canvas.locator('.components-notice', { hasText: 'This game has no prize yet.' });
    await lack.waitFor();
    assert.deepEqual(await settingsIn(page), { goal: '128' });
    assert.deepEqual((await cellsIn(sidebar)).slice(0, 3), ['win-text', 'codes', 'prize-email']);
    await sidebar.getByRole('button', { name: /^Close settings$/i }).click();
    await lack.getByRole('button', { name: 'Enter the prize' }).click();
    await sidebar.getByLabel('Prize for winning').fill('A free coffee');
    await lack.waitFor({ state: 'detached' });
    await sidebar.getByLabel('Ask winners for an e-mail address').check();
    await sidebar.getByLabel('What they agree to').fill('Our news');
    for (const tag of ['south-park-run', 'threes-1536', 'snake-game']) {
      await sidebar.getByLabel('Game', { exact: true }).selectOption(tag);
      await canvas.locator(`${tag} [part~=start]`).waitFor();
      assert.deepEqual(await canvas.locator(tag).evaluate(({ errors }) => errors), []);
    }
    assert.deepEqual(await settingsIn(page), {
      goal: '15',
      'win-text': 'A free coffee',
      'prize-email': 'on',
      'prize-consent': 'Our news',
    });
  });

  check('the pack’s puzzles take more and more moves, and a visitor wins them', async () => {
    const { page, canvas, sidebar } = await start(blog, PACK);
    const wins = (await firstBlock(page)).innerBlocks.map((each) => shortestWin(each.attributes));
    assert.deepEqual(
      wins.map(({ length }) => length),
      [2, 4, 6],
    );
    await canvas.getByRole('button', { name: 'Level 2: 2048' }).click();
    await sidebar.getByLabel('Starting position').waitFor();
    await sidebar.getByRole('button', { name: 'Set the pack’s prize and leaderboard' }).click();
    await sidebar.getByLabel('Message once every level is won').waitFor();
    const few = ['unlocked', 'leaderboard-switch', 'done', 'codes', 'prize-email'];
    assert.deepEqual(await cellsIn(sidebar), few);

    const { page: post, errors } = await visit(await publish(page));
    for (const [index, moves] of wins.entries()) {
      if (index) await post.getByRole('button', { name: 'Next level' }).click();
      await post.locator('game-2048').nth(index).locator('[part~=start]').click();
      for (const move of moves) {
        await post.keyboard.press(`Arrow${move[0].toUpperCase()}${move.slice(1)}`);
      }
    }
    await post.getByText('You have won every level!').first().waitFor();
    assert.deepEqual(errors, []);
  });

  check('an old block names what is out of view, shows it once and stays unchanged', async () => {
    const settings = { seed: 'oak', size: '400px', leaderboard: '/scores', prize: 'spring' };
    const { page, canvas, sidebar } = await reopen(blog, block({ settings, width: '300' }));
    assert.equal(
      await sidebar.getByText('Also in use').textContent(),
      'Also in use: Size of the board, Seed, Name of the list of codes, Use a server of your own, Width.',
    );
    await canvas.locator('.components-notice', { hasText: 'size="400px"' }).waitFor();
    await sidebar.getByText('This block uses a server of your own').waitFor();
    await sidebar.getByRole('button', { name: 'Show all settings' }).click();
    assert.equal(await sidebar.getByLabel('Use a server of your own').inputValue(), '/scores');
    await openPanels(sidebar);
    const cells = await cellsIn(sidebar);
    assert.deepEqual(cells, [...new Set(cells)]);
    assert.equal(await asksBeforeLeaving(page), false);
  });

  check('a panel stays open when its last value is cleared', async () => {
    const { sidebar } = await reopen(blog, block({ width: '300' }));
    await sidebar.getByRole('button', { name: 'Show all settings' }).click();
    await sidebar.getByLabel('Width').fill('');
    await sidebar.getByLabel('Width').fill('320');
  });

  check(
    'the switches give back a seed and an address, and no address means this site',
    async () => {
      const settings = { seed: 'oak', timezone: 'local', leaderboard: 'Yes' };
      const { page, sidebar } = await reopen(blog, block({ settings }));
      await openPanels(sidebar, /Leaderboard/);
      const address = sidebar.getByLabel('Use a server of your own');
      const ofServer = sidebar.getByText(/--origin|Check the server/);
      assert.deepEqual([await address.inputValue(), await ofServer.count()], ['', 0]);
      for (const typed of ['online.example.com', 'north.example.com', '127.0.0.1:8787']) {
        await address.fill('');
        assert.equal(await sidebar.getByLabel('Leaderboard', { exact: true }).isChecked(), true);
        await address.pressSequentially(typed);
        assert.deepEqual([await address.inputValue(), await ofServer.count()], [typed, 2]);
      }
      const flipBoth = async () => {
        await sidebar.getByLabel('Leaderboard', { exact: true }).click();
        await sidebar.getByLabel('A new game each day').click();
        return settingsIn(page);
      };
      assert.deepEqual(await flipBoth(), { seed: 'daily', timezone: 'local' });
      assert.deepEqual(await flipBoth(), { ...settings, leaderboard: '127.0.0.1:8787' });
      await address.fill('');
      assert.equal((await settingsIn(page)).leaderboard, 'on');
    },
  );

  check('pasted codes are counted, and the post has only the name of their list', async () => {
    const { page, canvas, sidebar, errors } = await start(blog, PRIZE);
    const box = sidebar.getByLabel('One-time codes');
    await box.fill('Code,Worth\r\nTEA-1,5\r\nTEA-2,5\r\nTEA-1,5\r\nTEA-3,5');
    const sent = sentCodes(page);
    await sidebar.getByRole('button', { name: 'Add codes' }).click();
    await sidebar.getByText('3 codes added. 1 left out as repeated. 3 left.').waitFor();
    await sidebar.getByText('3 left, 0 claimed').waitFor();
    const { prize, post } = await sent;
    assert.match(prize, /^spring-sale-[a-z\d]{6}$/);
    assert.deepEqual(await settingsIn(page), { goal: '128', prize });
    assert.deepEqual([await box.inputValue(), errors], ['', []]);
    assert.equal(await canvas.locator('.components-notice').count(), 0);
    assert.equal(post, blog.postId(await publish(page)));
  });

  check('codes are sent on going to Publish, to another block, or on saving by key', async () => {
    const { page, canvas, sidebar } = await start(blog, PACK);
    const ways = [
      () => page.keyboard.press('ControlOrMeta+s'),
      () => canvas.getByRole('button', { name: 'Level 2: 2048' }).click(),
      () => publish(page),
    ];
    for (const [index, leave] of ways.entries()) {
      await canvas.getByText(/^Level \d of 3$/).click();
      await sidebar.getByLabel('One-time codes').fill(`CODE-${index}`);
      const [{ prize, codes }] = await Promise.all([sentCodes(page), leave()]);
      assert.deepEqual([codes, await settingsIn(page)], [[`CODE-${index}`], { prize }]);
      if (!index) await sidebar.getByText('1 code added. 1 left.').waitFor();
    }
  });

  check('codes that are refused are kept, and the refusal shows above the post', async () => {
    const settings = { prize: `refused-${blog.version}` };
    const { page, canvas, sidebar } = await reopen(blog, block({ settings }) + PARAGRAPH);
    const box = sidebar.getByLabel('One-time codes');
    const empty = canvas.locator('.components-notice', { hasText: 'no codes left' });
    await empty.waitFor();
    await box.fill('A-1\nA-2');
    for (const json of [
      { code: 'prize', error: 'That list is full.' },
      { code: 'rest_forbidden', message: 'Sorry, you are not allowed to do that.' },
    ]) {
      const refuse = (route) =>
        route.request().method() === 'POST'
          ? route.fulfill({ status: 403, json })
          : route.fallback();
      await page.route(CODES_ROUTE, refuse);
      await box.focus();
      await canvas.locator('[data-type="core/paragraph"]').click();
      const notice = page.locator('.components-notice', { hasText: json.error ?? json.message });
      await notice.getByRole('button', { name: 'Show the codes' }).click();
      assert.deepEqual([await box.inputValue(), await asksBeforeLeaving(page)], ['A-1\nA-2', true]);
      await page.unroute(CODES_ROUTE, refuse);
    }
    await sidebar.getByRole('button', { name: 'Add codes' }).click();
    await sidebar.getByText('2 codes added. 2 left.').waitFor();
    assert.deepEqual(
      [await page.locator('.components-notice.is-error').count(), await empty.count()],
      [0, 0],
    );
    assert.equal(await asksBeforeLeaving(page), false);
  });

  check('unclear text is explained, and clearing it leaves no empty list', async () => {
    const heading = `${'𠀀'.repeat(20)} ${'long '.repeat(20)}`;
    const { page, sidebar } = await reopen(blog, block({ settings: { heading } }));
    await sidebar.getByLabel('One-time codes').fill('ten percent off');
    await sidebar.getByRole('button', { name: 'Add codes' }).click();
    await sidebar.getByText('It is unclear whether "ten percent off" is one code').waitFor();
    assert.match((await settingsIn(page)).prize, /^𠀀{20}-long-long-\w{6}$/u);
    await sidebar.getByLabel('One-time codes').fill('');
    assert.deepEqual(await settingsIn(page), { heading });
    assert.equal(await page.locator('.components-notice.is-error').count(), 0);
  });

  check('a pack is warned that its list has no codes', async () => {
    const { canvas } = await reopen(blog, packBlock({ settings: { prize: 'none' } }, {}));
    await canvas.locator('.components-notice', { hasText: 'no codes left' }).waitFor();
    await canvas.getByText('every level gets a one-time code from this site').waitFor();
  });
}
