// The gallery's newspaper, on days before, during and after all that it has scheduled.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { visit } from '../support/page.js';
import './built.js';
import { assertSound, GALLERY, KEYS, SCREENS, visitStopped } from './gallery.js';
import { puzzles, solutionOf } from './lantern.js';
import { folder } from './site.js';

const visitOn = (day, screen, colorScheme) =>
  visitStopped('lantern', screen, Date.parse(`${day}T11:00Z`), { colorScheme, timezoneId: 'UTC' });

const shownPuzzle = (page) => page.locator('arcade-levels > [date]:visible');

async function solveShown(page, date) {
  const game = shownPuzzle(page);
  await page.locator(`[date="${date}"] [part~=start]`).click();
  const puzzle = puzzles.find((each) => each.date === date);
  for (const way of solutionOf(puzzle)) await page.keyboard.press(KEYS[way]);
  return game.evaluate(({ state, stats }) => [state.status, stats.streak]);
}

test('a reader’s streak runs from Saturday to Tuesday, over a Sunday and two games', async () => {
  const visitor = await visitOn('2027-01-02', 'desktop', 'light');
  const { page } = visitor;
  await assertSound(visitor);
  for (const [index, date] of ['2027-01-02', '2027-01-04', '2027-01-05'].entries()) {
    await page.clock.setSystemTime(`${date}T13:00Z`);
    await page.reload();
    assert.deepEqual(await solveShown(page, date), ['won', index + 1]);
  }
  await assertSound(visitor);
  await page.locator('[part~=month]').selectOption('2026-12');
  await page.getByRole('button', { name: 'Mon 7, December 2026' }).click();
  // The board makes room for a past day's taller card in the first frames.
  await page.clock.runFor(200);
  assert.deepEqual(await solveShown(page, '2026-12-07'), ['won', 3]);
});

for (const [day, screen, colorScheme, puzzle, isAsleep] of [
  ['2027-01-03', 'phone', 'dark', '2027-01-02', true],
  ['2027-03-25', 'phone', 'light', '2027-03-25', false],
  ['2030-01-01', 'desktop', 'dark', '2027-05-29', false],
]) {
  test(`on ${day} the newspaper has a puzzle, and passes axe on a ${colorScheme} ${screen}`, async () => {
    const visitor = await visitOn(day, screen, colorScheme);
    const { page } = visitor;
    await page.locator(`[date="${puzzle}"] [part~=start]`).waitFor();
    await page.locator('snake-game').scrollIntoViewIfNeeded();
    await page.clock.runFor(200);
    await page.locator(isAsleep ? '[slot=closed]' : 'snake-game [part~=start]').waitFor();
    await assertSound(visitor);
  });
}

test('the newspaper holds the place of each game until its scripts come', async () => {
  for (const screen of Object.values(SCREENS)) {
    const { page } = await visit(`${GALLERY}lantern.html`, {
      ...screen,
      beforeLoad: (page) => page.route('**/*.js', (route) => route.abort()),
    });
    const held = ['arcade-levels', '#deal threes-1536', 'snake-game', 'footer'];
    const boxes = () => Promise.all(held.map((each) => page.locator(each).boundingBox()));
    const before = await boxes();
    for (const script of ['game-2048', 'threes-1536', 'snake-game', 'arcade-levels']) {
      assert.equal(await shownPuzzle(page).count(), 0);
      await page.addScriptTag({ path: join(folder, `${script}.js`) });
      assert.deepEqual(await boxes(), before);
    }
    await shownPuzzle(page).locator('[part~=frame]').waitFor();
    assert.deepEqual(await boxes(), before);
  }
});
