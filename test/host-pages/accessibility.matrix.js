import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/page.js';
import {
  assertPlays,
  button,
  frames,
  markup,
  part,
  SCRIPT,
  stateOf,
  statusOf,
  TAGS,
  until,
  untilSpoken,
} from './games.js';
import { hasFocus } from './checks.js';
import { visitStates } from './states.js';

const inMain = (html) => `${SCRIPT}<main><h1>Post</h1>${html}<a href="#end">After</a></main>`;

const spoken = (game) => game.locator('[aria-live]').textContent();

for (const tag of TAGS) {
  test(`Tab goes through ${tag} and its help with a visible ring, and out again`, async () => {
    const { page } = await open(inMain(markup(tag)));
    const game = page.locator(tag);
    for (const key of ['Tab', '?']) {
      await page.keyboard.press(key);
      let stops = 0;
      for (; await hasFocus(game); await page.keyboard.press('Tab')) {
        const ring = await game.evaluate(
          ({ shadowRoot }) => getComputedStyle(shadowRoot.activeElement).outline,
        );
        assert.match(ring, /solid 3px/);
        assert.ok(++stops < 15);
      }
      assert.ok(stops > 0);
      assert.equal(await page.evaluate(() => document.activeElement.textContent), 'After');
      await page.keyboard.press('Shift+Tab');
    }
  });

  test(`the board of ${tag} goes by its title, and not by words that it shows`, async () => {
    const { page } = await open(inMain(markup(tag, 'heading="Ours"')));
    await part(page, 'start').click();
    const grid = page.getByRole('grid', { name: 'Ours: Board' });
    assert.equal(await grid.getByRole('gridcell', { name: /^$/ }).count(), 1);
  });

  test(`${tag} keeps focus when the button that had it goes away`, async () => {
    const { page } = await open(inMain(markup(tag)));
    const game = page.locator(tag);
    await part(game, 'start').press('Enter');
    await part(game, 'start').waitFor({ state: 'detached' });
    assert.ok(await hasFocus(game));
    await page.keyboard.press('p');
    await button(part(game, 'message'), 'Resume').press('Space');
    await part(game, 'message').waitFor({ state: 'detached' });
    assert.ok(await hasFocus(game));
  });

  test(`autoplay of ${tag} can be paused, and waits under reduced motion`, async () => {
    const { page } = await open(inMain(markup(tag, 'autoplay')));
    const game = page.locator(tag);
    await until(async () => (await stateOf(game)).step > 0);
    assert.equal(await hasFocus(game), false);
    await part(game, 'pause').click();
    assert.equal(await statusOf(game), 'paused');
    assert.equal(await spoken(game), '');

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.reload();
    await frames(page, 5);
    assert.equal(await statusOf(game), 'ready');
  });

  test(`${tag} plays under forced colours, and without animation under reduced motion`, async () => {
    const { page } = await open(inMain(markup(tag)), {
      forcedColors: 'active',
      reducedMotion: 'reduce',
      beforeLoad: (blank) =>
        blank.addInitScript('Element.prototype.animate = () => (document.title = "moved")'),
    });
    const game = page.locator(tag);
    await assertPlays(game);
    const style = (name) => part(game, name).evaluate((node) => ({ ...getComputedStyle(node) }));
    assert.equal((await style('board')).forcedColorAdjust, 'none');
    assert.equal((await style('restart')).borderTopWidth, '1px');
    await visitStates(game, async () => assert.equal(await page.title(), 'Test'));
  });
}

test('every colour of tile is readable in both themes', async () => {
  const tiles = Array.from({ length: 20 }, (_, rank) => 2 ** (rank + 1));
  const position = [0, 5, 10, 15].map((from) => tiles.slice(from, from + 5).join(' ')).join('/');
  const both = (theme) => `<game-2048 theme="${theme}" position="${position}"></game-2048>
    <threes-1536 theme="${theme}" position="1 2 3/6 12 ./. . ."></threes-1536>`;
  const { page } = await open(SCRIPT + both('light') + both('dark'));
  const colours = await page.$$eval('.tile', (nodes) =>
    nodes
      .map(getComputedStyle)
      .flatMap(({ color, backgroundColor, backgroundImage }) =>
        (backgroundImage.match(/rgb\(.*?\)/g) ?? [backgroundColor]).map((face) => [color, face]),
      ),
  );
  const luminance = (colour) =>
    colour
      .match(/\d+/g)
      .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
      .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);
  assert.ok(colours.length >= 50);
  for (const pair of colours) {
    const [dark, light] = pair.map(luminance).sort((a, b) => a - b);
    assert.ok(light / dark >= 4.4, `${pair}: ${light / dark}`);
  }
});

const READ_ALOUD = {
  'game-2048': {
    attributes: 'position="2 2/. 8" goal="16"',
    rows: ['2 2', 'empty 8'],
    keys: [['ArrowLeft', /^Merged 4\. Score 4\. New [24] in row \d, column 2\.$/]],
    board: /^Goal: 16\. Row 1: 4, .* Row 2: 8, .* Score 4\.$/,
  },
  'threes-1536': {
    attributes: 'position="1 2 ./. . ./. . ." goal="6"',
    rows: ['1 2 empty', 'empty empty empty', 'empty empty empty'],
    keys: [['ArrowLeft', /^Merged 3\. Score \d\. New \d in row 1, column 3\. Next: \d\.$/]],
    board: /^Goal: 6\. Row 1: 3, empty, \d\. Row 2: .* Next: \d\. Score \d\.$/,
  },
  'snake-game': {
    attributes: 'speed="step" position="..S*./...#./...../...../....."',
    rows: ['body body head apple empty', 'empty empty empty stone empty'],
    keys: [
      [
        'ArrowRight',
        /^Score 5\. Apple in row \d, column \d\. Row 1, column 4\. Blocked: Up, Down\.$/,
      ],
      ['ArrowUp', /^Game over\. Length 4\. Score 5\. Enter: Try again\. Tab leads to: Share\.$/],
    ],
    board: /^Length 4\. Heading: Up/,
  },
};

for (const [tag, { attributes, rows, keys, board }] of Object.entries(READ_ALOUD)) {
  test(`${tag} can be read cell by cell and played by its announcements`, async () => {
    const { page } = await open(inMain(`<${tag} seed="a" ${attributes}></${tag}>`));
    const game = page.locator(tag);
    const table = await game.getByRole('table', { name: 'Board' }).ariaSnapshot();
    const read = [...table.matchAll(/row "(.*)"/g)].map(([, row]) => row);
    assert.deepEqual(read.slice(0, rows.length), rows);
    await page.keyboard.press('Tab');
    for (const [key, words] of [...keys, ['b', board]]) {
      await page.keyboard.press(key);
      await untilSpoken(game, words);
    }
  });
}
