import { press, textOf } from '../challenges/support.js';
import { button, SCRIPT } from '../host-pages/games.js';

export const SCRIPTS = `${SCRIPT}<script src="/arcade-levels.js"></script>`;

/** A puzzle of one move, which left wins and down loses. Each `rank` is another puzzle. */
export function puzzle(tag, rank, more = '') {
  const tile = (tag === 'game-2048' ? 2 : 3) * 2 ** rank;
  const rules = `position="${tile} ${tile} ./. . ./. . ." goal="${tile * 2}" spawn="off" moves="1"`;
  return `<${tag} ${rules} ${more}></${tag}>`;
}

export const win = (game) => press(game, 'left');
export const lose = (game) => press(game, 'down');

export const statsOf = (game) => game.evaluate(({ stats }) => stats);
export const streakOf = async (game) => (await statsOf(game)).streak;

export const resultsOf = (game) =>
  game.evaluate(({ results }) =>
    results.map(({ date, status, counts }) => `${date} ${status}${counts ? '' : ' for nothing'}`),
  );

/** The level that a pack shows. */
export const shownIn = (page) => page.locator('arcade-levels > [goal]:visible');

export const daysIn = (page) =>
  page.locator('[part~=level]').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

export async function returnAt(page, time, url = page.url()) {
  await page.clock.setSystemTime(Date.parse(time));
  await page.goto('about:blank');
  await page.goto(url);
}

export async function openTrophy(game) {
  if (await button(game, 'More').isVisible()) await button(game, 'More').click();
  await button(game.getByRole('dialog').or(game), 'Best scores').last().click();
  return game.getByRole('dialog', { name: 'Best scores' });
}

export const dialogOf = (game) => textOf(game.getByRole('dialog'));
