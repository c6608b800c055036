import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, pointOf } from '../support/page.js';
import {
  assertGoes,
  button,
  frames,
  GAMES,
  markup,
  part,
  ROUND,
  SCRIPT,
  stateOf,
  statusOf,
  TAGS,
  TILE_TAGS,
  until,
} from './games.js';

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const LONG_PAGE = '<div style="height:3000px"></div>';

async function onPhone(html, tag) {
  const visit = await open(SCRIPT + html + LONG_PAGE, { touch: true });
  const game = visit.page.locator(tag);
  return { ...visit, game, board: part(game, 'board') };
}

const scrolled = (page) => page.evaluate(() => scrollY);

/** A drag that is held until the game follows, since the runner moves only while it is. */
async function drag({ game, board }, direction, pointer) {
  const { x, y } = await pointOf(board);
  const [dx, dy] = STEPS[direction];
  const held = (await game.evaluate((element) => element.localName)) === 'south-park-run';
  await assertGoes(game, direction, async () => {
    await pointer.down({ x, y });
    for (const far of [10, 30, 70]) await pointer.move({ x: x + dx * far, y: y + dy * far });
    if (!held) await pointer.up();
  });
  if (held) await pointer.up();
}

/** Where a gesture begins and what it keeps from the page is the same in 2048 as in Threes. */
const KINDS = TAGS.filter((tag) => tag !== 'game-2048');

for (const tag of KINDS) {
  test(`a thumb scrolls past ${tag} until it is started`, async () => {
    const { page, touch, game, board } = await onPhone(markup(tag), tag);
    await touch.swipe(board, 'up', { slow: true, distance: 60 });
    await until(async () => (await scrolled(page)) > 20);
    assert.equal(await statusOf(game), 'ready');
  });

  test(`once ${tag} is started its board plays, and its frame still scrolls`, async () => {
    const phone = await onPhone(`<div style="height:90px"></div>${markup(tag)}`, tag);
    const { page, touch, game } = phone;
    await touch.tap(part(game, 'start'));
    await frames(page);
    assert.equal(await game.locator(':focus-visible').count(), 0);
    for (const direction of ROUND) await drag(phone, direction, touch);
    assert.equal(await scrolled(page), 0);
    await touch.swipe(part(game, 'score'), 'up', { slow: true, distance: 60 });
    await until(async () => (await scrolled(page)) > 20);
  });

  test(`${tag} in a slide deck's shadow root takes swipes without turning the slide`, async () => {
    const deck = `<div id="deck"><template shadowrootmode="open">${markup(tag)}</template></div>
      <script>
        window.heard = [];
        for (const type of 'pointerdown pointermove pointerup touchstart touchmove touchend'.split(' ')) {
          deck.addEventListener(type, () => heard.push(type));
        }
      </script>`;
    const phone = await onPhone(deck, tag);
    await phone.touch.tap(part(phone.game, 'start'));
    await frames(phone.page);
    await phone.page.evaluate(() => window.heard.splice(0));
    for (const direction of ['up', 'left']) await drag(phone, direction, phone.touch);
    assert.deepEqual(await phone.page.evaluate(() => window.heard), []);
  });

  test(`${tag} follows a mouse drag, scaled as on a slide`, async () => {
    const { page } = await open(SCRIPT + markup(tag, 'style="transform:scale(0.7)"'));
    const game = page.locator(tag);
    const mouse = {
      move: ({ x, y }) => page.mouse.move(x, y),
      down: async (point) => mouse.move(point).then(() => page.mouse.down()),
      up: () => page.mouse.up(),
    };
    await part(game, 'start').click();
    for (const way of ROUND) await drag({ game, board: part(game, 'board') }, way, mouse);
    assert.equal(await page.evaluate(() => String(getSelection())), '');
  });

  test(`${tag} shows a pad on a touch screen only if it runs in real time`, async () => {
    const { game } = await onPhone(markup(tag), tag);
    assert.equal(await part(game, 'pad').count(), GAMES[tag].realTime ? 1 : 0);
    const { page } = await open(SCRIPT + markup(tag));
    assert.equal(await part(page.locator(tag), 'pad').count(), 0);
  });
}

for (const tag of ['snake-game', ...TILE_TAGS]) {
  const stepwise = markup(tag, tag === 'snake-game' ? 'speed="step" pad' : 'pad');

  test(`${tag} makes one move for each swipe: fast, slow or diagonal`, async () => {
    const { page, touch, game, board } = await onPhone(stepwise, tag);
    await touch.tap(part(game, 'start'));
    await frames(page);
    for (const [index, way] of ROUND.entries()) {
      await assertGoes(game, way, () => touch.swipe(board, way, { slow: index === 1 }));
    }
    await assertGoes(game, 'up', () => touch.swipe(board, [0.7, -1]));
    await assertGoes(game, 'left', () => touch.swipe(board, [-1, 0.7]));
    await touch.tap(board);
    assert.equal((await stateOf(game)).step, 6);
    assert.equal(await scrolled(page), 0);
  });

  test(`${tag} makes one move for each tap on its pad`, async () => {
    const { touch, game } = await onPhone(stepwise, tag);
    for (const way of ROUND) {
      await assertGoes(game, way, () => touch.tap(part(game, 'pad').locator(`.${way}`)));
    }
    assert.equal((await stateOf(game)).step, 4);
  });

  test(`${tag} asks for a tap before a saved game takes swipes again`, async () => {
    const { page, touch, game, board } = await onPhone(stepwise, tag);
    await touch.tap(part(game, 'start'));
    await frames(page);
    await assertGoes(game, 'up', () => touch.swipe(board, 'up'));
    await page.reload();
    await touch.tap(button(game, 'Resume'));
    await part(game, 'message').waitFor({ state: 'detached' });
    await assertGoes(game, 'left', () => touch.swipe(board, 'left'));
  });
}

test('Threes follows a drag, and a drag that comes back is no move', async () => {
  const { page, touch, game, board } = await onPhone(markup('threes-1536'), 'threes-1536');
  await touch.tap(part(game, 'start'));
  await frames(page);
  const card = game.locator('.tile');
  const resting = await card.boundingBox();
  const { x, y } = await pointOf(board);
  await touch.down({ x, y });
  for (const far of [20, 40]) await touch.move({ x: x - far, y });
  await until(async () => Math.abs((await card.boundingBox()).x - (resting.x - 40)) < 3);
  await touch.move({ x, y });
  await touch.up();
  await until(async () => Math.abs((await card.boundingBox()).x - resting.x) < 0.5);
  assert.equal((await stateOf(game)).step, 0);
});

test('two players each have a pad, usable together', async () => {
  const { page, touch, game } = await onPhone(markup('snake-game', 'players="2"'), 'snake-game');
  await touch.tap(part(game, 'start'));
  await frames(page);
  await touch.down(button(game, 'Player 1: Up'), 0);
  await touch.down(button(game, 'Player 2: Down'), 1);
  const directions = async () => (await stateOf(game)).snakes.map(({ direction }) => direction);
  await until(async () => `${await directions()}` === 'up,down');
});
