import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reservingStyle } from '../../components/catalogue/box.js';
import { about as snake } from '../../components/snake-game/about.js';
import { open } from '../support/page.js';
import {
  atRest,
  button,
  frames,
  markup,
  part,
  refitted,
  SCRIPT,
  stateOf,
  statusOf,
  TAGS,
  TILE_TAGS,
  untilSpoken,
  untilStatus,
} from './games.js';
import { WITH_CLOCK } from './probe.js';

const STILL = { reducedMotion: 'reduce' };

// The frame draws the ring, and a game with a clock has one more card to go through.
for (const tag of ['game-2048', 'snake-game']) {
  test(`${tag} shows no focus ring after a tap, and shows one after Tab`, async () => {
    const { page, touch } = await open(`${SCRIPT}<a href="#">Link</a>${markup(tag)}`, {
      touch: true,
    });
    const game = page.locator(tag);
    const ringed = () =>
      game.evaluate(
        ({ shadowRoot }) => getComputedStyle(shadowRoot.activeElement).outlineStyle !== 'none',
      );
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    assert.equal(await ringed(), true);
    for (const name of ['Start', 'More', 'How to play', 'Close']) {
      await touch.tap(button(game, name).last());
      await refitted(page);
      await atRest(game);
      assert.equal(await ringed(), false, name);
    }
    await page.keyboard.press('Tab');
    assert.equal(await ringed(), true);
  });
}

test('a saved Snake waits through a count, and is not lost in its first step', async () => {
  const html = `${SCRIPT}<snake-game position="......./..>..../......./......./*......"></snake-game>`;
  const { page } = await open(html, WITH_CLOCK);
  const game = page.locator('snake-game');
  await page.clock.pauseAt(Date.now() + 60_000);
  await part(game, 'start').click();
  while ((await stateOf(game)).step < 4) await page.clock.runFor(50);
  await page.reload();
  await page.clock.runFor(50);
  await part(game, 'message').getByRole('button', { name: 'Resume' }).click();
  for (const number of ['3', '2', '1']) {
    assert.equal((await part(game, 'message').innerText()).trim(), number);
    await page.clock.runFor(number > 1 ? 500 : 400);
  }
  assert.equal((await stateOf(game)).step, 4);
  await page.keyboard.press('ArrowDown');
  await page.clock.runFor(200);
  const { status, snakes } = await stateOf(game);
  assert.deepEqual([status, snakes[0].body[0]], ['playing', [6, 2]]);
});

test('the count ends in play by itself, and P or Escape calls it off', async () => {
  const { page } = await open(SCRIPT + markup('snake-game'), WITH_CLOCK);
  const game = page.locator('snake-game');
  await page.clock.pauseAt(Date.now() + 60_000);
  await part(game, 'start').click();
  await page.keyboard.press('p');
  for (const [keys, status] of [
    [['p', 'p'], 'paused'],
    [['Enter', 'Escape'], 'paused'],
    [['Enter'], 'playing'],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await page.clock.runFor(1600);
    assert.equal(await statusOf(game), status, `${keys}`);
  }
});

for (const tag of TILE_TAGS) {
  test(`${tag} offers Undo at its end, unless the page or its attempts forbid that`, async () => {
    for (const [more, offered] of [
      ['', 1],
      ['without="undo"', 0],
      ['attempts="1"', 0],
    ]) {
      const { page } = await open(SCRIPT + markup(tag, `moves="1" ${more}`));
      const game = page.locator(tag);
      await game.evaluate((element) => element.input('up'));
      const undo = button(part(game, 'message'), 'Undo');
      assert.equal(await undo.count(), offered, more);
      if (!offered) continue;
      await undo.click();
      await untilStatus(game, 'playing');
      assert.equal((await stateOf(game)).step, 0);
    }
  });
}

for (const [html, moves] of [
  ['<game-2048 position="8 8/32 ." goal="16" moves="2">', ['left', 'Enter', 'right']],
  [
    '<snake-game position="...../...../..>*./...../....." goal="4" speed="step">',
    ['right', 'Enter', 'right', 'right'],
  ],
]) {
  test(`${html} does not say "You win!" again when it ends after Keep going`, async () => {
    const { page } = await open(SCRIPT + html, STILL);
    const game = page.locator('game-2048, snake-game');
    const headline = () => game.locator('.headline').innerText();
    for (const move of moves) {
      if (move === 'Enter') assert.equal(await headline(), 'You win!');
      await game.evaluate(
        (element, way) => (way === 'Enter' ? element.resume() : element.input(way)),
        move,
      );
    }
    const { status, over } = await stateOf(game);
    assert.deepEqual([status, over], ['won', true]);
    assert.match(await headline(), /^(Game over|Out of moves)$/);
    await untilSpoken(game, /^(Game over|Out of moves)/);
    assert.doesNotMatch(await game.locator('[aria-live]').innerText(), /win/);
    assert.equal(await game.locator('[data-festive]').count(), 0);
  });
}

test("on a phone held sideways Snake's board takes the height, in a snippet's box too", async () => {
  for (const attributes of ['', 'players="2"', `style="${reservingStyle(snake.box)}"`]) {
    const { page } = await open(`${SCRIPT}<snake-game ${attributes}></snake-game>`, {
      touch: true,
      viewport: { width: 740, height: 340 },
    });
    await frames(page);
    const { height } = await part(page.locator('snake-game'), 'board').boundingBox();
    assert.ok(height >= 340 - 24, `${attributes}: ${height}`);
  }
});

for (const tag of TAGS) {
  test(`on a low phone held sideways, the rows beside ${tag}'s board keep apart`, async () => {
    const html = `${SCRIPT}<${tag} seed="daily" time="60" attempts="3"></${tag}>`;
    const { page } = await open(html, { touch: true, viewport: { width: 640, height: 280 } });
    await frames(page);
    const overlaps = await page.locator(tag).evaluate(({ shadowRoot }) => {
      const rows = [...shadowRoot.querySelectorAll('.figure, .strip, .pad > *, .tools > *')];
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      return rows.flatMap((row, index) =>
        rows
          .slice(index + 1)
          .filter((other) => overlap(row.getBoundingClientRect(), other.getBoundingClientRect()))
          .map((other) => `${row.className} and ${other.className}`),
      );
    });
    assert.deepEqual(overlaps, []);
  });
}
