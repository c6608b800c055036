import axe from 'axe-core';
import { ARROWS, part, stateOf } from '../host-pages/games.js';

/** Options for a page whose clock stands at a time, until the test moves it. */
export const at = (time, options) => ({
  ...options,
  async beforeLoad(page) {
    await page.clock.install({ time: Date.parse(time) - 60_000 });
    await page.clock.pauseAt(Date.parse(time));
  },
});

/** Presses real arrow keys. */
export async function press(game, moves) {
  await game.evaluate((element) => element.focus());
  for (const move of moves.split(' ')) await game.page().keyboard.press(ARROWS[move]);
  return stateOf(game);
}

export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ').trim();
export const cardOf = (game) => textOf(part(game, 'message'));
export const spoken = async (game) => (await game.locator('[aria-live]').textContent()).trim();

/** What the open trophy sheet's calendar says of each day that was played. */
export const markedDays = (game) =>
  game
    .getByRole('group', { name: 'Calendar' })
    .getByRole('button', { name: /: / })
    .evaluateAll((days) => days.map(({ ariaLabel }) => ariaLabel));

/** The names of the rules that a page breaks. Its clock must be running. */
export async function violations(page, within = 'html') {
  await page.evaluate(axe.source);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'];
  const { violations: found } = await page.evaluate(
    ([part, runOnly]) => window.axe.run(part, { runOnly }),
    [within, tags],
  );
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
