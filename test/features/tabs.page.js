// What `test/tabs` checks in Node, with a browser's own storage, events and buttons.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overBoard } from '../host-pages/checks.js';
import { button, frames, part, SCRIPT, stateOf, until } from '../host-pages/games.js';
import { open, visit } from '../support/page.js';
import { keysOf, scoreMore } from './storage.js';

const seedOf = (game) => game.evaluate((element) => element.options.seed);
const at = (time) => ({ timezoneId: 'UTC', beforeLoad: (page) => page.clock.setFixedTime(time) });

test('an idle tab follows the one that is played', async () => {
  const first = await open(`${SCRIPT}<game-2048></game-2048>`);
  const second = await visit(first.url, { context: first.context });
  const [played, idle] = [first, second].map(({ page }) => page.locator('game-2048'));
  const state = await scoreMore(played);
  await until(async () => (await stateOf(idle)).step === state.step);
  assert.deepEqual(await stateOf(idle), state);
});

test("after midnight the page offers yesterday's game or today's, and takes no focus", async () => {
  const html = `${SCRIPT}<game-2048 seed="daily"></game-2048>`;
  const { page } = await open(html, at('2027-03-04T23:50Z'));
  const game = page.locator('game-2048');
  const state = await scoreMore(game);
  await page.reload();
  await page.clock.setFixedTime('2027-03-05T00:02Z');
  await page.reload();
  await button(game, 'Today’s game').waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
  await button(game, 'Today’s game').click();
  assert.equal(await seedOf(game), '2027-03-05');
  await button(game, 'Unfinished games').click();
  await button(game, `Resume Score ${state.score} Mar 4, 2027`).click();
  assert.deepEqual([await stateOf(game), await seedOf(game)], [state, '2027-03-04']);
  await scoreMore(game);
});

test("a daily page that was left open overnight starts today's game", async () => {
  const html = `${SCRIPT}<game-2048 seed="daily"></game-2048>`;
  const { page } = await open(html, at('2027-03-04T23:50Z'));
  const game = page.locator('game-2048');
  await frames(page);
  await page.clock.setFixedTime('2027-03-05T08:00Z');
  await part(game, 'start').click();
  assert.deepEqual([await seedOf(game), (await stateOf(game)).status], ['2027-03-05', 'playing']);
});

test("when the site's own data fills the quota, the player is told once", async () => {
  const { page, errors } = await open(`${SCRIPT}<game-2048></game-2048>`);
  await page.evaluate(() => {
    localStorage.site = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.site += 'x'.repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  const game = page.locator('game-2048');
  const box = await game.boundingBox();
  const playAndKeep = async () => {
    await scoreMore(game);
    await game.evaluate((element) => (element.pause(), element.resume()));
  };
  await playAndKeep();
  assert.match(await game.getByRole('alert').textContent(), /not being saved/);
  assert.deepEqual([await game.boundingBox(), await overBoard(game)], [box, []]);
  await button(game, 'Close').click();
  await playAndKeep();
  assert.equal(await game.getByRole('alert').count(), 0);

  await page.evaluate(() => localStorage.clear());
  await playAndKeep();
  assert.deepEqual([(await keysOf(page, 'save')).length, errors], [1, []]);
});
