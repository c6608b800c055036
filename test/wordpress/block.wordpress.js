import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tags } from '../../scripts/project.js';
import { visit } from '../support/page.js';
import { scriptsLoaded, site, visitAs } from './blog.js';

async function openEditor(url = `${site.origin}/wp-admin/post-new.php`) {
  const editor = await visitAs('author', url);
  const { page } = editor;
  await page.locator('.editor-post-title').waitFor();
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  return { ...editor, sidebar: page.getByRole('region', { name: 'Editor settings' }) };
}

async function findGame(page, title) {
  await page.getByRole('button', { name: 'Toggle block inserter' }).click();
  await page.getByRole('searchbox').fill('arcade');
  return page.getByRole('option', { name: title });
}

async function insertGame(page, title) {
  await (await findGame(page, title)).click();
  await page.getByRole('button', { name: 'Toggle block inserter' }).click();
}

async function publish(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.getByRole('region', { name: 'Editor publish' });
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}

const editorOf = (url) =>
  `${site.origin}/wp-admin/post.php?action=edit&post=${new URL(url).searchParams.get('p')}`;

const block = (attributes) => `<!-- wp:arcade-elements/game ${JSON.stringify(attributes)} /-->`;

test('an Author inserts the block, sets it up and publishes, and a visitor wins', async () => {
  const { page, sidebar, errors } = await openEditor();
  await page.getByRole('textbox', { name: 'Add title' }).fill('Play this');
  await insertGame(page, '2048');
  await sidebar.getByLabel('Goal').fill('16');
  await sidebar.getByLabel('Position').fill('8 8 .\n. . .\n. . .');
  await sidebar.getByLabel('Theme').selectOption('dark');
  await sidebar.getByLabel('hint').check();
  await sidebar.getByLabel('Width').fill('360');
  await page.waitForFunction(() => {
    const preview = document.querySelector('game-2048');
    return preview.state?.board[0].join() === '8,8,0' && preview.offsetWidth === 360;
  });
  const url = await publish(page);
  assert.deepEqual(errors, []);

  const visitor = await visit(url);
  const game = visitor.page.locator('game-2048');
  await game.locator('[part~=start]').click();
  await visitor.page.keyboard.press('ArrowLeft');
  assert.deepEqual(
    await game.evaluate(({ state, theme, without, offsetWidth }) => [
      state.status,
      theme,
      without,
      offsetWidth,
    ]),
    ['won', 'dark', 'hint', 360],
  );
  assert.deepEqual(scriptsLoaded(visitor), ['game-2048']);
  assert.deepEqual(visitor.errors, []);
});

test('the preview plays, selects its block and saves nothing', async () => {
  const post = site.publish(
    block({ game: 'game-2048', settings: { position: '2 2 ./. . ./. . .' } }),
  );
  const { page, sidebar } = await openEditor(editorOf(post));
  const game = page.locator('game-2048');
  await game.locator('[part~=start]').click();
  await page.keyboard.press('ArrowLeft');
  assert.equal(await game.evaluate(({ state }) => state.score), 4);
  assert.equal(await sidebar.getByLabel('Position').inputValue(), '2 2 ./. . ./. . .');
  await page.reload();
  await game.locator('[part~=start]').waitFor();
  assert.equal(await game.evaluate(({ state }) => state.score), 0);
});

test('the inserter shows the real game under the pointer', async () => {
  const { page } = await openEditor();
  await (await findGame(page, 'Threes')).hover();
  const preview = page.frameLocator('.block-editor-inserter__preview iframe');
  assert.equal(await preview.locator('threes-1536 .title').textContent(), 'Threes');
});

test('the preview plays in a framed canvas, as the tablet view has', async () => {
  const { page } = await openEditor(editorOf(site.publish(block({ settings: { size: '9' } }))));
  await page.getByRole('button', { name: 'Preview', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Tablet' }).click();
  const game = page.frameLocator('[name=editor-canvas]').locator('snake-game');
  await game.locator('[part~=start]').waitFor();
  assert.equal(await game.evaluate(({ state }) => state.width), 9);
});

test('an unusable value is explained in the editor until it is put right', async () => {
  const { page, sidebar } = await openEditor();
  await insertGame(page, 'Snake');
  await sidebar.getByLabel('Size').fill('400px');
  const notice = page.locator('.components-notice', { hasText: 'size="400px"' });
  assert.match(await notice.textContent(), /CSS width/);
  await sidebar.getByLabel('Size').fill('12');
  await notice.waitFor({ state: 'detached' });
});

test('each game has a control for every attribute, and a switch keeps only the look', async () => {
  const { page, sidebar } = await openEditor();
  await insertGame(page, 'Snake');
  await sidebar.getByLabel('Size').fill('30');
  await sidebar.getByLabel('Theme').selectOption('dark');
  await sidebar.getByRole('button', { name: 'Show a recorded game' }).click();
  for (const tag of tags) {
    await sidebar.getByLabel('Game', { exact: true }).selectOption(tag);
    const game = page.locator(tag);
    await game.locator('[part~=start]').waitFor();
    const labels = await sidebar.locator('label, legend').allTextContents();
    const names = await game.evaluate((element) => element.constructor.observedAttributes);
    const controlled = labels.map((label) => label.toLowerCase().replace(' ', '-'));
    assert.deepEqual(
      names.filter((name) => !controlled.includes(name)),
      [],
      tag,
    );
    assert.deepEqual(
      [await game.getAttribute('size'), await game.getAttribute('theme')],
      [null, 'dark'],
    );
  }
});

test('a block edited by hand can add nothing but its game’s attributes', async () => {
  const settings = { seed: 'a" title="b [arcade] & c', title: 'x', style: 'color:red', size: [5] };
  const { page } = await visit(site.publish(block({ settings, width: '9px;color:red' })));
  const game = page.locator('snake-game');
  assert.deepEqual(await game.evaluate((element) => element.getAttributeNames()), [
    'seed',
    'style',
  ]);
  assert.equal(await game.getAttribute('seed'), settings.seed);
  assert.doesNotMatch(await game.getAttribute('style'), /red/);
});
