// An Author gives a game its own pictures, words, colours and prize.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wordsWon } from '../site/claims.js';
import { visit } from '../support/page.js';
import { notesOn, site, visitAs } from './blog.js';
import {
  block,
  editorOf,
  inShortcodeBlock,
  insertGame,
  openEditor,
  openPanels,
  publish,
} from './editor.js';
import { chooseFromLibrary, openLibrary, picture, upload, uploaded } from './library.js';
import { printedShortcode } from './manual.js';

async function pickColour(page, button, swatch) {
  await button.click();
  await page.getByRole('button', { name: `Color: ${swatch}`, exact: true }).click();
  await page.keyboard.press('Escape');
}

/** The address and the width of the picture on a tile, once it is shown. */
const pictureOn = (game, value) =>
  game
    .locator(`[part~=tile-${value}] img`)
    .first()
    .evaluate(async (img) => (await img.decode(), [img.src, img.naturalWidth]));

const styleOf = (game, part, name) =>
  game
    .locator(`[part~=${part}]`)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], name);

async function playToWin(page, game) {
  await game.locator('[part~=start]').click();
  const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
  for (let move = 0; await game.evaluate(({ state }) => state.status === 'playing'); move++) {
    await page.keyboard.press(keys[move % keys.length]);
  }
  assert.equal(await game.evaluate(({ state }) => state.status), 'won');
}

await upload(await picture('bean', '#5b3018'), await picture('latte', '#d9a066'));

const ABOUT_TO_WIN = { goal: '16', position: '8 8 ./2 4 ./. . .' };

test('an Author picks pictures, colours and a prize, and a visitor wins it', async () => {
  const { page, sidebar, errors } = await openEditor();
  await page.getByRole('textbox', { name: 'Add title' }).fill('Win a coffee');
  await insertGame(page, '2048');
  await openPanels(sidebar, /Rules|Pieces|Prize|Colours/);
  await sidebar.getByLabel('Goal').fill(ABOUT_TO_WIN.goal);
  await sidebar.getByLabel('Starting position').fill(ABOUT_TO_WIN.position);
  await sidebar.getByLabel('Heading').fill('Bean There');

  const faces = sidebar.getByLabel('Tile faces');
  await chooseFromLibrary(page, 'tiles', 'bean', 'latte');
  await faces.fill(`${await faces.inputValue()}\n☕`);
  const library = await openLibrary(page, 'tiles');
  await library.locator('input[type=file]').setInputFiles(await picture('mocha', '#8a4b2a'));
  await library.getByRole('checkbox', { name: 'mocha', checked: true }).waitFor();
  await library.getByRole('button', { name: 'Select', exact: true }).click();
  const [bean, latte, mocha] = ['bean', 'latte', 'mocha'].map((name) =>
    uploaded(`${name}-300x200`),
  );
  assert.deepEqual((await faces.inputValue()).split('\n'), [bean, latte, '☕', mocha]);

  const button = (name) => sidebar.getByRole('button', { name, exact: true });
  await pickColour(page, button('Add a colour'), 'Base');
  await pickColour(page, button('Add a colour'), 'Contrast');
  await pickColour(page, button('Colour 2'), 'Primary');
  assert.equal(await sidebar.getByLabel('Tile colours').inputValue(), '#ffffff, #9DFF20');
  await pickColour(page, button('Main button'), 'Secondary');
  const indicator = button('Main button').locator('.component-color-indicator');
  assert.match(await indicator.getAttribute('style'), /rgb\(52, 92, 0\)/);
  await sidebar.getByLabel('Corner radius').fill('4');
  await sidebar.getByLabel('Prize for winning').fill('Code BEAN10\nUntil Friday');
  await sidebar.getByLabel('Link in the prize').fill('/shop?a=1&copy=2');
  await sidebar.getByLabel('Words of that link').fill('Spend it');

  const preview = page.locator('game-2048');
  assert.equal(await styleOf(preview, 'frame', 'borderRadius'), '4px');
  await playToWin(page, preview);
  await preview.getByRole('link', { name: 'Spend it' }).click();
  // Still in the editor.
  const url = await publish(page);
  assert.deepEqual(errors, []);

  const visitor = await visit(url);
  const game = visitor.page.locator('game-2048');
  assert.equal(await game.locator('[part~=header] .name').innerText(), 'Bean There');
  assert.deepEqual(await pictureOn(game, 2), [bean, 300]);
  assert.deepEqual(await pictureOn(game, 4), [latte, 300]);
  assert.equal(await styleOf(game, 'start', 'backgroundColor'), 'rgb(52, 92, 0)');
  assert.equal(await styleOf(game, 'frame', 'borderRadius'), '4px');
  assert.equal(await game.getAttribute('tile-colors'), '#ffffff, #9DFF20');
  assert.equal(await game.getByText('BEAN10').isVisible(), false);
  await playToWin(visitor.page, game);
  assert.deepEqual(await pictureOn(game, 16), [mocha, 300]);
  const link = game.getByRole('link', { name: 'Spend it' });
  assert.equal(await link.getAttribute('href'), '/shop?a=1&copy=2');
  assert.equal(await wordsWon(game), 'Code BEAN10\nUntil Friday');
  assert.deepEqual([await game.evaluate(({ errors }) => errors), visitor.errors], [[], []]);
});

for (const [where, wrap] of Object.entries({ 'classic post': String, block: inShortcodeBlock })) {
  test(`the manual’s shortcode gives pictures, colours and a prize, in a ${where}`, async () => {
    const { page, errors } = await visit(site.publish(wrap(printedShortcode('Bean There'))));
    const game = page.locator('game-2048');
    assert.equal(await game.locator('[part~=header] .name').innerText(), 'Bean There');
    assert.equal(await styleOf(game, 'frame', 'backgroundColor'), 'rgb(255, 248, 240)');
    assert.equal(await styleOf(game, 'frame', 'fontFamily'), 'Georgia, serif');
    assert.equal(await styleOf(game, 'frame', 'borderRadius'), '8px');
    assert.equal(await styleOf(game, 'start', 'backgroundColor'), 'rgb(107, 62, 38)');
    await playToWin(page, game);
    assert.equal(await game.locator('[part~=tile-16]').first().innerText(), '🥐');
    assert.equal(await game.getByRole('link', { name: 'Spend it' }).getAttribute('href'), '/shop');
    assert.equal(await wordsWon(game), 'Code BEAN10');
    // The seed is random, so only a board that is set out is sure to show both pictures.
    await game.evaluate((element) => element.setAttribute('position', '2 8/. .'));
    assert.deepEqual(await pictureOn(game, 2), [uploaded('bean'), 600]);
    assert.deepEqual(await pictureOn(game, 8), [uploaded('latte'), 600]);
    assert.deepEqual([await game.evaluate(({ errors }) => errors), errors], [[], []]);
  });
}

test('Snake’s food comes from the library, and a lost picture is explained', async () => {
  const { page, sidebar } = await openEditor();
  await insertGame(page, 'Snake');
  await openPanels(sidebar, /Pieces/);
  await sidebar.getByLabel('Food').fill(uploaded('gone'));
  const notice = page.locator('.components-notice', { hasText: 'The picture did not load' });
  await notice.waitFor();
  await chooseFromLibrary(page, 'food', 'latte');
  await notice.waitFor({ state: 'detached' });
  assert.equal(await page.locator('snake-game').getAttribute('food'), uploaded('latte-300x200'));
});

const AWKWARD = {
  heading: `Tom's "best" <b>game</b> :) -- ever...`,
  tiles: `👩‍👩‍👧, 🇫🇷, ${uploaded('bean')}?fit=80,80&copy=1&reg=2, ❤️`,
  'win-text': 'I <3 you & 1 < 2 > 0\n\n<script>x</script> [arcade] &amp; \\o/ 🎉',
};

const AWKWARD_LABELS = { heading: 'Heading', tiles: 'Tile faces', 'win-text': 'Prize for winning' };

async function assertAwkwardValuesArrive(url) {
  const game = (await visit(url)).page.locator('game-2048');
  for (const name of ['heading', 'tiles'])
    assert.equal(await game.getAttribute(name), AWKWARD[name]);
  assert.equal(await game.locator('[part~=header] .name').innerText(), AWKWARD.heading);
  assert.equal(await game.locator('[part~=tile-4]').innerText(), '🇫🇷');
  assert.deepEqual(await pictureOn(game, 8), [AWKWARD.tiles.split(', ')[2], 600]);
  await playToWin(game.page(), game);
  assert.equal(await wordsWon(game), AWKWARD['win-text']);
}

test('emoji, addresses, quotes and tags in a block reach a visitor, and the Author again', async () => {
  const post = site.publish(block({ game: '2048', settings: ABOUT_TO_WIN }));
  const { page, sidebar } = await openEditor(editorOf(post));
  async function showFields() {
    await page.locator('game-2048 [part~=header]').click();
    await openPanels(sidebar, /Pieces|Prize/);
  }
  await showFields();
  for (const [name, label] of Object.entries(AWKWARD_LABELS)) {
    await sidebar.getByLabel(label).fill(AWKWARD[name]);
  }
  await page.getByRole('button', { name: 'Update', exact: true }).click();
  await page.locator('.components-snackbar', { hasText: 'Post updated' }).waitFor();
  await assertAwkwardValuesArrive(post);

  await page.reload();
  await showFields();
  for (const [name, label] of Object.entries(AWKWARD_LABELS)) {
    assert.equal(await sidebar.getByLabel(label).inputValue(), AWKWARD[name]);
  }
});

test('so do those in a shortcode, also from a database that keeps emoji as entities', async () => {
  const entity = (mark) => `&#${mark.codePointAt(0)};`;
  for (const marks of [/["<[\]]|&(?=amp;)/gu, /["<[\]]|&(?=amp;)|[^\0-~]/gu]) {
    const pairs = Object.entries({ ...ABOUT_TO_WIN, ...AWKWARD }).map(
      ([name, value]) => `${name}="${value.replace(marks, entity)}"`,
    );
    await assertAwkwardValuesArrive(site.publish(`[arcade 2048 ${pairs.join(' ')}]`));
  }
});

test('a feed turns emoji into pictures, but not those of a game', async () => {
  site.publish('Fresh 🥐 [arcade 2048 tiles="☕, 🥐"]');
  const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
  assert.match(feed, /Fresh <img [^>]*alt="🥐"/);
  assert.match(feed, /<game-2048 tiles="(☕|&#x2615;), (🥐|&#x1f950;)"/);
});

test('a script’s address never becomes the prize’s link', async () => {
  const prize = { ...ABOUT_TO_WIN, 'win-text': 'Well done' };
  const pairs = Object.entries(prize).map(([name, value]) => `${name}="${value}"`);
  const { page } = await visitAs(
    'author',
    site.publish(
      block({ game: '2048', settings: { ...prize, 'win-link': 'javascript:void(0)' } }) +
        inShortcodeBlock(`[arcade 2048 ${pairs.join(' ')} win-link="Java&#115;cript:void(0)"]`),
    ),
  );
  for (const index of [0, 1]) {
    const game = page.locator('game-2048').nth(index);
    await playToWin(page, game);
    assert.equal(await wordsWon(game), 'Well done');
    assert.equal(await game.locator('a').count(), 0);
    assert.match((await notesOn(page))[index], /win-link is left out/);
  }
});

test('autofocus gives a visitor’s keyboard to the game, but not the Author’s', async () => {
  const post = site.publish(block({ game: '2048', settings: { autofocus: 'on' } }));
  const hasFocus = async ({ page }) => {
    await page.locator('game-2048 [part~=start]').waitFor();
    return page.evaluate(() => document.activeElement.matches('game-2048'));
  };
  assert.equal(await hasFocus(await visit(post)), true);
  const editor = await openEditor(editorOf(post));
  // At first the welcome guide has the focus, and no game would take it from there.
  await editor.page.reload();
  assert.equal(await hasFocus(editor), false);
  assert.equal(await editor.page.locator('game-2048').getAttribute('autofocus'), null);
});
