import { html } from 'lit';
import { resultSoFar, resultsOf, statsOf } from '../../contracts/earnings.js';
import type { Feature } from '../../contracts/feature.js';
import { tableName, tableOf, type Result } from '../../results/result.js';
import { drawRecent, drawTable, styles } from './sheet.js';
import { drawStats, statsStyles } from './stats.js';

const ICON =
  'M8 4.5h8V10a4 4 0 0 1-8 0zM8 6.5H4.5q0 5 4 5.5M16 6.5h3.5q0 5-4 5.5M12 14v5.5M8.5 19.5h7';

/** Shows what the visitor's results come to: the best score, the streak and the trophy sheet. */
export const scores: Feature = (context) => {
  const { state, ask, stage, offered } = context;
  const name = 'scores';

  const isDuel = (): boolean => state.own.world.options.players === 2;

  /** With the game on the board and the saved ones, as if they ended where they stand. */
  function table(): Result[] {
    const { id, claimed } = state.own;
    const present = { ...resultSoFar(state), id, order: Infinity };
    const saved = offered('inPlay').flatMap((other) =>
      other && other.game !== id ? { ...present, ...other } : [],
    );
    const { results } = resultsOf(context).played;
    return tableOf([...results, ...saved, ...(claimed ? [present] : [])], tableName(present));
  }

  const bestOf = (lines: Result[]): number => lines.find(({ assisted }) => !assisted)?.score ?? 0;

  function isRecord(): boolean {
    const { id, world } = state.own;
    const lines = table();
    const others = bestOf(lines.filter(({ game }) => game !== id));
    return others > 0 && world.score > others && bestOf(lines) === world.score;
  }

  return {
    figures: () => state.has(name) && { name: 'best', value: bestOf(table()) },
    endingBadge: () => state.has(name) && isRecord() && stage.say('record'),
    endingNotes() {
      const days = state.has(name) && state.day && statsOf(context).streak;
      return !!days && stage.say('streakOf', { days });
    },
    commands: () =>
      state.has(name) &&
      (!isDuel() || resultsOf(context).book.results.length > 0) && {
        name,
        icon: ICON,
        place: 'menu',
        press: () => ask.openSheet(name),
      },
    sheet: () =>
      state.sheet === name && {
        name,
        content: html`${drawStats(context)}${drawTable(table(), context)}${drawRecent(context)}`,
      },
  };
};

scores.styles = [statsStyles, styles];
