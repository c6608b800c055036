// A page's own faces, food and heading.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, server } from '../support/page.js';
import { photograph } from '../support/pixels.js';
import { button, complaints, frames, part, SCRIPT, TAGS, until } from './games.js';

const picture = (name, fill) =>
  server.add(
    `/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><path fill="${fill}" d="M0 0h40v10H0z"/></svg>`,
    { 'cache-control': 'no-store' },
  );
const [RED, BLUE] = [picture('red', '#f00'), picture('blue', '#00f')];
const PAIR = 'position="2 2 ./. . ./. . ." seed="a" goal="8"';

test('every picture is fetched once, before its tile, and is there in the frame of its merge', async () => {
  const visit = await open(`${SCRIPT}<game-2048 ${PAIR} tiles="${RED}, ${BLUE}"></game-2048>`, {
    headers: { 'content-security-policy': "default-src 'none'; script-src 'self'; img-src 'self'" },
  });
  const game = visit.page.locator('game-2048');
  await part(game, 'tile-2').locator('img').first().waitFor();
  await until(() => visit.requests.includes(BLUE));
  await visit.page.waitForLoadState('networkidle');
  const atOnce = await game.evaluate((element) => {
    element.input('left');
    const { src, complete } = element.shadowRoot.querySelector('[part~=tile-4] img');
    return [src, complete];
  });
  assert.deepEqual(atOnce, [BLUE, true]);
  await frames(visit.page);
  assert.deepEqual(visit.requests.slice(2), [RED, BLUE]);
  assert.deepEqual(complaints(visit), []);
});

test('a slow picture leaves the number until it comes, moves nothing and keeps its shape', async () => {
  const { page } = await open(`${SCRIPT}<game-2048 ${PAIR}></game-2048><p>After</p>`);
  const game = page.locator('game-2048');
  const held = new Promise((resolve) => page.route(RED, resolve));
  await game.evaluate((element, tiles) => (element.tiles = tiles), RED);
  const tile = part(game, 'tile-2').first();
  const boxes = () =>
    Promise.all([tile, page.getByText('After')].map((each) => each.boundingBox()));
  const [request, before] = [await held, await boxes()];
  assert.equal(await tile.textContent(), '2');
  await request.continue();
  await tile.locator('img').waitFor();
  assert.deepEqual(await boxes(), before);
  const [{ x, y, width, height }, { at }] = [before[0], await photograph(page)];
  const isRed = (across, down) => `${at(x + width * across, y + height * down)}` === '255,0,0';
  assert.deepEqual([isRed(0.12, 0.5), isRed(0.88, 0.5), isRed(0.5, 0.3)], [true, true, false]);
});

test('a picture that fails leaves the number or the apple, and a message that names it', async () => {
  const { page } = await open(`${SCRIPT}<game-2048 ${PAIR} tiles="/gone.png"></game-2048>
    <snake-game food="/gone.png"></snake-game>`);
  for (const [tag, name] of [
    ['game-2048', 'tiles'],
    ['snake-game', 'food'],
  ]) {
    const game = page.locator(tag);
    await until(() => game.evaluate(({ errors }) => errors[0]));
    assert.deepEqual(await game.evaluate(({ errors }) => errors), [
      `${name}="/gone.png" cannot be used. The picture did not load.`,
    ]);
  }
  assert.deepEqual(await part(page, 'tile').allTextContents(), ['2', '2']);
  assert.equal(await page.locator('.apple').count(), 1);
  const errors = await page
    .locator('snake-game')
    .evaluate((game) => ((game.food = '🐟'), game.errors));
  assert.deepEqual([errors, await page.locator('.food').textContent()], [[], '🐟']);
});

test('names reach the announcements, the table, the goal and the help', async () => {
  const { page } = await open(`${SCRIPT}<game-2048 ${PAIR} tiles="${RED}, Tea, 🥐"
    tile-names="Bean, , Croissant"></game-2048>
    <threes-1536 position="1 2 ./. . ./. . ." tile-names="Seed, Water, Sprout"></threes-1536>
    <snake-game food="${RED}" speed="step"></snake-game>`);
  const [tiles, cards, snake] = ['game-2048', 'threes-1536', 'snake-game'].map((tag) =>
    page.locator(tag),
  );
  const said = async (game, key) => {
    await part(game, 'board').press(key);
    return game.locator('[aria-live]').textContent();
  };
  assert.match(await said(tiles, 'ArrowLeft'), /^Merged Tea\. .* New (Bean|Tea) in/);
  assert.equal(await tiles.getByRole('cell').first().textContent(), 'Tea');
  assert.match(await said(cards, 'ArrowLeft'), /^Merged Sprout\. .*Next: (Seed|Water|Sprout)\.$/);
  assert.match(await said(snake, 'b'), /Food in row/);
  await button(tiles, 'How to play').click();
  assert.match(await tiles.getByRole('dialog').innerText(), /Your goal: Croissant\./);
  const entries = tiles.locator('.legend span');
  assert.deepEqual(await entries.allTextContents(), ['Bean 2', 'Tea 4', 'Croissant 8']);
});

test('a change of look keeps the game, its save and its best score', async () => {
  const { page, url } = await open(`${SCRIPT}<game-2048 ${PAIR}></game-2048>`);
  await part(page, 'board').press('ArrowLeft');
  const dressed = `heading="Ours" tiles="a,b" tile-colors="red" win-text="Yes" without="toolbar"`;
  server.add(
    new URL(url).pathname,
    `<!doctype html>${SCRIPT}<game-2048 ${PAIR} ${dressed}></game-2048>`,
  );
  await page.reload();
  assert.equal(await part(page, 'tile-4').first().textContent(), 'b');
  assert.match(await part(page, 'best').innerText(), /4/);
});

test("a tile's part takes a background and a border, and the gutters stay", async () => {
  const { page } = await open(`${SCRIPT}<game-2048 ${PAIR}></game-2048>
    <style>::part(tile) { border: 3px solid #00f } ::part(tile-2) { background: #f00 }</style>`);
  const { x, y, width } = await part(page, 'tile').first().boundingBox();
  const { at } = await photograph(page);
  const across = [-12, -1.5, 5].map((by) => `${at(x + width + by, y + 30)}`);
  assert.deepEqual(across, ['255,0,0', '0,0,255', '217,210,197']);
});

const HEADINGS = [
  'Bean There',
  'Donaudampfschifffahrtsgesellschaft',
  'WWW MMM WWW MMM',
  '抹茶とほうじ茶のおいしいお店へようこそ',
  '<b>The very long name</b> of our little coffee roastery and bakery on the corner of the square',
];

/** Whether the heading's box ends between two lines, and stays in the header beside the scores. */
function headingFits(game) {
  const [header, heading, score] = ['[part~=header]', '.name span', '.figure'].map((selector) =>
    game.shadowRoot.querySelector(selector).getBoundingClientRect(),
  );
  const range = document.createRange();
  range.selectNodeContents(game.shadowRoot.querySelector('.name span'));
  const cut = [...range.getClientRects()].some(
    ({ top, bottom }) => top < heading.bottom - 3 && bottom > heading.bottom + 3,
  );
  return !cut && heading.bottom <= header.bottom + 0.5 && heading.right <= score.left;
}

for (const tag of TAGS) {
  test(`${tag} takes a heading of any length, whole for a screen reader`, async () => {
    const { page } = await open(`${SCRIPT}<${tag}></${tag}>`);
    const game = page.locator(tag);
    for (const width of [240, 320, 420]) {
      for (const heading of HEADINGS) {
        await game.evaluate((element, given) => Object.assign(element, given), {
          heading,
          style: `width:${width}px`,
        });
        await frames(page);
        assert.ok(await game.evaluate(headingFits), `${heading} at ${width}`);
        assert.equal(await game.getByRole('group', { name: heading, exact: true }).count(), 1);
      }
    }
  });
}

test('a heading in the slot names the game, even when it is a picture or comes late', async () => {
  const { page } = await open(`${SCRIPT}<game-2048></game-2048>`);
  const game = page.locator('game-2048');
  await game.evaluate(
    (element, src) =>
      (element.innerHTML = `<img slot="heading" hidden alt="Bean There" src="${src}">`),
    RED,
  );
  await game.getByRole('group', { name: 'Bean There' }).waitFor();
  assert.ok(await page.getByAltText('Bean There').isVisible());
  assert.doesNotMatch(await part(game, 'header').innerText(), /2048/);
});
