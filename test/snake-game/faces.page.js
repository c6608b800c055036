import assert from 'node:assert/strict';
import { test } from 'node:test';
import { part, SCRIPT, until } from '../host-pages/games.js';
import { open, server } from '../support/page.js';

const picture = (name) =>
  server.add(
    `/${name}.svg`,
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><rect width="20" height="10"/></svg>',
  );
const BOARD =
  'position="....../..S.../....../#...../.....#/*....." spawn="off" speed="step" save="off"';

async function openSnake(attributes, inside = '') {
  const { page } = await open(
    `${SCRIPT}<snake-game ${BOARD} ${attributes}>${inside}</snake-game>`,
    { reducedMotion: 'reduce' },
  );
  return { page, game: page.locator('snake-game') };
}

/** The cell that the middle of each is in, as `column,row`. */
const cellsOf = (things) =>
  things.evaluateAll((nodes) =>
    nodes.map((node) => {
      const [{ x, y, width, height }, field] = [node, node.closest('.field')].map((each) =>
        each.getBoundingClientRect(),
      );
      return `${[(x + width / 2 - field.x) / field.width, (y + height / 2 - field.y) / field.height].map((share) => Math.floor(share * 6))}`;
    }),
  );

test('a head stays upright whichever way it goes, turns to face left, and topples in a crash', async () => {
  const { page, game } = await openSnake(`head="${picture('head')}"`);
  const head = game.locator('.head img');
  await head.waitFor();
  const pose = () =>
    game.locator('.face').evaluate((node) => {
      const { a, b } = new DOMMatrix(getComputedStyle(node).transform);
      return [
        Math.round((Math.atan2(b, a) * 180) / Math.PI) + 0,
        Math.sign(parseFloat(getComputedStyle(node.firstChild).scale)),
      ];
    });
  await part(game, 'board').press('ArrowDown');
  assert.deepEqual([await pose(), await cellsOf(head)], [[0, 1], ['2,2']]);
  await page.keyboard.press('ArrowLeft');
  assert.deepEqual([await pose(), await cellsOf(head)], [[0, -1], ['1,2']]);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowDown');
  assert.deepEqual(await pose(), [70, -1]);
});

test('each stone shows the face, and no word or shared emoji is of a stone or our snake', async () => {
  const { page, game } = await openSnake('stone="🌵" head="🐪"');
  assert.deepEqual(await cellsOf(game.getByText('🌵')), ['0,3', '5,4']);
  await part(game, 'board').press('?');
  assert.doesNotMatch(await game.evaluate(({ shadowRoot }) => shadowRoot.textContent), /stone/);
  await page.keyboard.press('Escape');
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await game.evaluate((element) => (element.input('down'), element.end()));
  await game.getByRole('button', { name: 'Share' }).click();
  assert.match(await page.evaluate('copied'), /🐪[^]*🌵[^]*🌵/);
});

test('the first backdrop covers the field, under everything', async () => {
  const { game } = await openSnake(`backdrop="${picture('lawn')}, ${picture('other')}"`);
  const lawn = game.locator('.field > img');
  await lawn.waitFor();
  const [inner, outer] = [await lawn.boundingBox(), await game.locator('.field').boundingBox()];
  assert.deepEqual([inner.width, inner.height], [outer.width - 10, outer.height - 10]);
  assert.deepEqual(
    await lawn.evaluate((node) => [
      node.src.endsWith('lawn.svg'),
      getComputedStyle(node).objectFit,
      getComputedStyle(node).zIndex,
    ]),
    [true, 'cover', '-1'],
  );
});

test('pictures that fail leave our head and stones, and are named', async () => {
  const { game } = await openSnake('head="/a.png" stone="/b.png" backdrop="/c.png"');
  await until(() => game.evaluate(({ errors }) => errors.length === 3));
  assert.deepEqual(
    [await game.locator('.eyes, .stone-top').count(), await game.locator('img').count()],
    [2, 0],
  );
  assert.match(
    await game.evaluate(({ errors }) => errors.join()),
    /^head="\/a.png".*stone="\/b.png".*backdrop="\/c.png"/,
  );
});

test('the slot help takes the place of the rules, and leaves the goal and the keys', async () => {
  const { page, game } = await openSnake('', '<p slot="help" hidden>Feed the camel.</p>');
  const [own, ours] = [page.getByText('Feed the camel.'), game.getByText('Steer the snake')];
  assert.equal(await own.isVisible(), false);
  await part(game, 'board').press('?');
  await own.waitFor();
  assert.equal(await ours.isVisible(), false);
  assert.match(await game.getByRole('dialog').innerText(), /Eat everything[^]*arrow keys/);
  await own.evaluate((node) => node.remove());
  await ours.waitFor();
});
