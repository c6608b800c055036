// The puzzles of the gallery's newspaper, and how each is won.
import { games } from '../../components/catalogue/games.js';
import { solve } from '../../integrations/configurator/board-editor/solver.js';
import { gamesOf } from './packs.js';

const tileGames = ['game-2048', 'threes-1536'].flatMap((tag) => gamesOf('lantern', tag));

export const puzzles = tileGames
  .filter(({ date }) => date)
  .sort((a, b) => a.date.localeCompare(b.date));

export const deal = tileGames.find(({ seed }) => seed === 'daily');

/** The solver's verdict, which for a puzzle that can be won is its shortest line. */
export function solutionOf({ tag, start }) {
  const { rules } = games.find((game) => game.rules.tag === tag);
  const search = solve(rules, start().options);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
