import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameNamed } from '../../components/catalogue/games.js';
import { tags } from '../../scripts/project.js';
import { visit } from '../support/page.js';
import { scriptsLoaded, site } from './blog.js';
import {
  block,
  editorOf,
  findGame,
  insertGame,
  openEditor,
  openPanels,
  publish,
} from './editor.js';

test('an Author inserts the block, sets it up and publishes, and a visitor wins', async () => {
  const { page, sidebar, errors } = await openEditor();
  await page.getByRole('textbox', { name: 'Add title' }).fill('Play this');
  await insertGame(page, '2048');
  await openPanels(sidebar);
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
  await openPanels(sidebar, /Rules/);
  assert.equal(await sidebar.getByLabel('Position').inputValue(), '2 2 ./. . ./. . .');
  await page.reload();
  await game.locator('[part~=start]').waitFor();
  assert.equal(await game.evaluate(({ state }) => state.score), 0);
});

const PARAGRAPH = '<!-- wp:paragraph --><p>Text</p><!-- /wp:paragraph -->';

const blockNames = (page) =>
  page.evaluate(() =>
    window.wp.data
      .select('core/block-editor')
      .getBlocks()
      .map(({ name }) => name),
  );

async function showTablet(page) {
  await page.getByRole('button', { name: 'Preview', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Tablet' }).click();
  return page.frameLocator('[name=editor-canvas]');
}

for (const [where, canvasOf] of Object.entries({ page: (page) => page, frame: showTablet })) {
  test(`Delete and Backspace remove a clicked block, with the canvas in the ${where}`, async () => {
    const post = site.publish(PARAGRAPH + tags.map((game) => block({ game })).join(''));
    const { page, errors } = await openEditor(editorOf(post));
    const canvas = await canvasOf(page);
    for (const [index, tag] of tags.entries()) {
      await canvas.locator(`${tag} [part~=start]`).click();
      await page.keyboard.press(index % 2 ? 'Backspace' : 'Delete');
      await canvas.locator(tag).waitFor({ state: 'detached' });
      assert.equal((await blockNames(page)).length, tags.length - index, tag);
    }
    assert.equal(await canvas.locator('[data-type="core/paragraph"]').textContent(), 'Text');
    await page.keyboard.press('ControlOrMeta+z');
    await canvas.locator(`${tags.at(-1)} [part~=start]`).waitFor();
    assert.deepEqual(errors, []);
  });
}

test('Delete removes a block that was just inserted, or reached by arrow key', async () => {
  const { page } = await openEditor(editorOf(site.publish(PARAGRAPH + block({ game: 'snake' }))));
  await page.locator('snake-game [part~=start]').waitFor();
  await page.locator('[data-type="core/paragraph"]').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Delete');
  assert.deepEqual(await blockNames(page), ['core/paragraph']);
  await page.keyboard.press('Enter');
  await page.keyboard.type('/threes');
  await page.getByRole('option', { name: 'Threes' }).click();
  await page.locator('threes-1536 [part~=start]').waitFor();
  await page.keyboard.press('Delete');
  assert.deepEqual(await blockNames(page), ['core/paragraph']);
});

test('Delete spares a locked block, and one whose field has the focus', async () => {
  const ending = { game: 'game-2048', settings: { position: '8 16/. 32' } };
  const post = site.publish(block({ lock: { remove: true } }) + block(ending));
  const { page, sidebar, errors } = await openEditor(editorOf(post));
  await page.locator('snake-game [part~=start]').click();
  await page.keyboard.press('Delete');
  await sidebar.getByLabel('Goal').press('Backspace');

  // With neither of these, Share shows its link in a field.
  await page.evaluate(() => {
    for (const name of ['share', 'clipboard']) Object.defineProperty(navigator, name, {});
  });
  const game = page.locator('game-2048');
  await game.locator('[part~=start]').click();
  await page.keyboard.press('ArrowDown');
  await game.getByRole('button', { name: 'Share' }).click();
  await game.locator('textarea').press('Backspace');
  assert.deepEqual([(await blockNames(page)).length, errors], [2, []]);
});

test('every control opts in to the size and margins that later versions ask for', async () => {
  const { page, sidebar } = await openEditor(editorOf(site.publish(block({ game: 'snake' }))));
  await page.locator('snake-game [part~=start]').click();
  await openPanels(sidebar);
  // This WordPress draws nothing from the size, so it is read from what React was given.
  const controls = await sidebar.locator('input, select, textarea').evaluateAll((fields) =>
    fields.map((field) => {
      const given = {};
      const key = Object.keys(field).find((name) => name.startsWith('__reactFiber'));
      for (let fiber = field[key]; fiber; fiber = fiber.return) {
        Object.assign(given, fiber.memoizedProps);
      }
      return [field.type, given.__nextHasNoMarginBottom, given.__next40pxDefaultSize].join();
    }),
  );
  assert.deepEqual(
    new Set(controls),
    new Set(['select-one,true,true', 'text,true,true', 'textarea,true,', 'checkbox,true,']),
  );
});

test('the inserter shows the real game under the pointer', async () => {
  const { page } = await openEditor();
  await (await findGame(page, 'Threes')).hover();
  const preview = page.frameLocator('.block-editor-inserter__preview iframe');
  assert.equal(await preview.locator('threes-1536 .title').textContent(), 'Threes');
});

test('the preview plays in a framed canvas, as the tablet view has', async () => {
  const { page } = await openEditor(editorOf(site.publish(block({ settings: { size: '9' } }))));
  const game = (await showTablet(page)).locator('snake-game');
  await game.locator('[part~=start]').waitFor();
  assert.equal(await game.evaluate(({ state }) => state.width), 9);
});

test('an unusable value is explained in the editor until it is put right', async () => {
  const { page, sidebar } = await openEditor();
  await insertGame(page, 'Snake');
  await openPanels(sidebar, /Rules/);
  await sidebar.getByLabel('Size').fill('400px');
  const notice = page.locator('.components-notice', { hasText: 'size="400px"' });
  assert.match(await notice.textContent(), /CSS width/);
  await sidebar.getByLabel('Size').fill('12');
  await notice.waitFor({ state: 'detached' });
});

test('each game has a control for every setting, and a switch keeps all but the rules', async () => {
  const { page, sidebar } = await openEditor();
  await insertGame(page, 'Snake');
  await openPanels(sidebar);
  await sidebar.getByLabel('Size').fill('30');
  await sidebar.getByLabel('Heading').fill('Mine');
  await sidebar.getByLabel('Font').fill('serif');
  await sidebar.getByLabel('Theme').selectOption('dark');
  for (const tag of tags) {
    await sidebar.getByLabel('Game', { exact: true }).selectOption(tag);
    const game = page.locator(tag);
    await game.locator('[part~=start]').waitFor();
    // The runner has no Challenge panel, which comes back closed.
    await openPanels(sidebar);
    const names = await game.evaluate((element) => element.constructor.observedAttributes);
    names.push('autofocus', ...gameNamed(tag).looks.map(({ name }) => name));
    const controlled = await sidebar
      .locator('[data-setting]:has(input, select, textarea, button)')
      .evaluateAll((cells) => cells.map(({ dataset }) => dataset.setting));
    assert.deepEqual(
      names.filter((name) => !controlled.includes(name)),
      [],
      tag,
    );
    assert.deepEqual(
      await Promise.all(['size', 'theme', 'heading'].map((name) => game.getAttribute(name))),
      [null, 'dark', 'Mine'],
    );
    assert.match(await game.getAttribute('style'), /--arcade-font:serif/);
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

test('a block whose pictures were put on lines under a list with commas keeps each face', async () => {
  const pictures = ['one', 'two'].map((name) => new URL(`/${name}.png`, site.publish('')).href);
  const tiles = ['Tea, Scone', ...pictures].join('\n');
  const post = site.publish(block({ game: 'game-2048', settings: { tiles } }));
  for (const { page } of [await visit(post), await openEditor(editorOf(post))]) {
    await page.locator('game-2048 [part~=board]').waitFor();
    const faces = await page.locator('game-2048').evaluate(({ options }) => options.tiles);
    assert.deepEqual(faces, ['Tea', 'Scone', ...pictures]);
  }
});
