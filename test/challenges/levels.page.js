import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { button, complaints, part, SCRIPT, stateOf, until } from '../host-pages/games.js';
import { open, server, visit } from '../support/page.js';
import { press, textOf } from './support.js';

const LEVELS = '<script src="/arcade-levels.js"></script>';

/** Each is won by Left, or the snake by Right. */
const pair = (tile, more = '') =>
  `<game-2048 position="${tile} ${tile}/. ." goal="${tile * 2}" spawn="off" ${more}></game-2048>`;
const SNAKE =
  '<snake-game position="...../...../..S*./...../....." spawn="off" speed="step"></snake-game>';
const [A, B, C] = [2, 4, 8].map((tile) => pair(tile));

const LISTENER = `<script>
  window.heard = [];
  for (const type of ['levels-change', 'levels-done'])
    addEventListener(type, ({ detail }) => heard.push(type + ' ' + detail.level));
</script>`;

const packOf = (children, attributes = '') =>
  `<arcade-levels ${attributes}>${children}</arcade-levels>`;

function controls(page) {
  const pack = page.locator('arcade-levels').first();
  return {
    pack,
    game: pack.locator(':is(game-2048, snake-game):visible'),
    level: () => pack.evaluate((element) => element.level),
    list: () =>
      part(pack, 'level').evaluateAll((all) =>
        all.map(({ ariaLabel }) => ariaLabel.replace('Level ', '')),
      ),
  };
}

test('a pack is played from its first level to its last, across a reload', async () => {
  const done = '<p slot="done" hidden>Code TEA10</p>';
  const opened = await open(SCRIPT + LEVELS + LISTENER + packOf(A + SNAKE + B + done));
  const { page } = opened;
  const { pack, game, level, list } = controls(page);
  assert.deepEqual(
    [await list(), await part(pack, 'next').isDisabled()],
    [['1', '2, locked', '3, locked'], true],
  );
  await pack.evaluate((element) => (element.level = 3));
  assert.equal(await level(), 1);

  await press(game, 'left');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  assert.deepEqual([await level(), (await stateOf(game)).status], [2, 'won']);
  await part(pack, 'next').click();
  assert.deepEqual(await page.evaluate('heard'), ['levels-change 2', 'levels-change 3']);

  await page.reload();
  assert.deepEqual([await level(), await list()], [3, ['1, won', '2, won', '3']]);
  assert.ok(await page.getByText('Code TEA10').isHidden());
  await press(game, 'left');
  await page.getByText('Code TEA10').waitFor();
  assert.deepEqual(await page.evaluate('heard'), ['levels-done 3']);
  await button(pack, 'Level 1, won').click();
  assert.deepEqual([(await stateOf(game)).board[0], complaints(opened)], [[4, 0], []]);
});

test('progress outlasts levels being added, reordered, renamed and, with an id, changed', async () => {
  const path = '/pack.html';
  const { page } = await open(SCRIPT + LEVELS + packOf(A + pair(16, 'id="mine"') + B + C), {
    path,
  });
  const { pack, game, level, list } = controls(page);
  for (let won = 0; won < 2; won++) {
    await press(game, 'left');
    await part(pack, 'next').click();
  }
  const later = [SNAKE, C, B, pair(32, 'id="mine"'), pair(2, 'heading="New name"'), pair(64)];
  // The scripts come last this time, and the pack's before the games'.
  server.add(path, `<!doctype html><html lang="en">${packOf(later.join(''))}${LEVELS}${SCRIPT}`);
  await page.reload();
  assert.deepEqual(await list(), ['1', '2, locked', '3', '4, won', '5, won', '6']);
  assert.equal(await level(), 3);
});

test('an empty pack, other children and games that come later are all taken in', async () => {
  const mixed = `<h2>Puzzles</h2>Text<br><p></p><p>${A}</p><my-advert></my-advert>${B}`;
  const opened = await open(SCRIPT + LEVELS + packOf(mixed, 'unlocked') + packOf('', 'id="empty"'));
  const { page } = opened;
  const { game, list } = controls(page);
  const empty = page.locator('#empty');
  assert.deepEqual([await list(), await game.count()], [['1', '2'], 1]);
  assert.ok(await page.getByRole('heading', { name: 'Puzzles' }).isVisible());
  assert.deepEqual(await empty.evaluate((pack) => [pack.level, pack.offsetHeight]), [0, 0]);
  await empty.evaluate((pack, html) => (pack.innerHTML = html), C);
  await empty.getByText('Level 1 of 1').waitFor();
  assert.deepEqual(complaints(opened), []);
});

test("a pack's switches are read as typed, and a misspelt one gives the default and one message", async () => {
  const values = ['', 'unlocked', ' “YES” ', '１', ' Off ', '０', 'flase'];
  const packs = values.map((value) => packOf(A + B, `unlocked="${value}"`));
  const opened = await open(SCRIPT + LEVELS + packs.join('') + packOf(A + B, 'save="nope"'));
  const levels = await opened.page.locator('arcade-levels').evaluateAll((all) =>
    all.map((pack) => {
      pack.level = 2;
      return pack.level;
    }),
  );
  assert.deepEqual(levels, [2, 2, 2, 2, 1, 1, 1, 1]);
  assert.deepEqual(complaints(opened), [
    '<arcade-levels> unlocked="flase" cannot be used. Allowed: on, off.',
    '<arcade-levels> save="nope" cannot be used. Allowed: on, off.',
  ]);
});

test("the bot's win unlocks nothing", async () => {
  const { page } = await open(SCRIPT + LEVELS + packOf(pair(2, 'autoplay') + B));
  const { game, list } = controls(page);
  await until(async () => (await stateOf(game)).score > 0);
  assert.deepEqual(await list(), ['1', '2, locked']);
});

test('a second tab gets the ticks, and another pack on the page does not', async () => {
  const { page, url, context } = await open(SCRIPT + LEVELS + packOf(A + B) + packOf(A + C));
  const other = controls((await visit(url, { context })).page);
  await press(controls(page).game, 'left');
  await until(async () => (await other.list())[0] === '1, won');
  assert.equal(await other.level(), 1);
  await page.reload();
  assert.equal(await button(page, 'Level 1, won').count(), 1);
});

test('a share link shows its level, in the language of the page', async () => {
  const { recording } = createGame('game-2048', { position: '8 8/. .', goal: 16, spawn: false });
  const html = `<!doctype html><html lang="de">${SCRIPT}${LEVELS}<script src="/locales/de.js"></script>${packOf(A + B + C)}`;
  const { page } = await visit(`${server.add('/linked.html', html)}#arcade=${recording}`);
  await button(page, 'Ansehen').waitFor();
  assert.match(await textOf(part(controls(page).pack, 'bar')), /^Level 3 von 3/);
});

test('a pack takes a level and a win from before its script ran, and keeps them as the path changes', async () => {
  const { page } = await open(SCRIPT + packOf(A + B + C));
  const { pack, game, level, list } = controls(page);
  await press(game.first(), 'left');
  await pack.evaluate((element) => (element.level = 1));
  await page.addScriptTag({ url: '/arcade-levels.js' });
  await button(pack, 'On to level 2').waitFor();
  await page.evaluate(() => history.replaceState(null, '', '/next-article'));
  await button(pack, 'On to level 2').click();
  assert.deepEqual([await level(), await list()], [2, ['1, won', '2', '3, locked']]);
  assert.equal((await stateOf(game)).board[0][0], 4);
});

test("a pack that left the page before the games' script came does not hold the page up", async () => {
  const { page } = await open(LEVELS + packOf(A + B));
  await page.evaluate(() => (window.pack = document.querySelector('arcade-levels')).remove());
  await page.addScriptTag({ url: '/arcade.js' });
  await page.evaluate(() => document.body.append(window.pack));
  assert.equal((await press(controls(page).game, 'left')).status, 'won');
});

test('a reload stays at a later level than that of the link in the address', async () => {
  const { recording } = createGame('game-2048', { position: '2 2/. .', goal: 4, spawn: false });
  const address = server.add('/onward.html', SCRIPT + LEVELS + packOf(A + B));
  const { page } = await visit(`${address}#arcade=${recording}`);
  const { pack, game, level } = controls(page);
  await button(game, 'Beat this run').click();
  await press(game, 'left');
  await part(pack, 'next').click();
  await page.reload();
  assert.equal(await level(), 2);
});

test('a finger gets 44 px of each level, in a list that scrolls to the one shown', async () => {
  const { page } = await open(SCRIPT + LEVELS + packOf(A.repeat(12), 'unlocked'), { touch: true });
  const { pack } = controls(page);
  await pack.evaluate((element) => (element.level = 12));
  const { x, width, height } = await part(pack, 'level').last().boundingBox();
  assert.deepEqual([width, height], [44, 44]);
  assert.ok(x + width <= 360, `the last level ends at ${x + width}`);
});
