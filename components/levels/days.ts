// The levels that open on a date, and not by a win.
import type { Game, Level } from './children.js';

export type Day = Level & { date: string };

export interface Days {
  /** Earliest first. */
  all: Day[];
  /** In the first one's time zone. */
  today: string;
  /** The latest that is open, or else the first to open. */
  latest?: Day;
}

export const seriesOf = ({ series }: Game): string => `${series ?? ''}`.trim().toLowerCase();

/** By what was written. A pack looks at all of its levels for each drawing. */
const dates = new Map<unknown, string>();

/** Gives each level its date. */
export function readDays(levels: Level[], warn: (message: string) => void): Days {
  for (const level of levels) {
    const { date, constructor } = level.game;
    if (date && constructor.dayOf && !dates.has(date))
      dates.set(date, constructor.dayOf({ date })[0]);
    level.date = dates.get(date);
  }
  const all = levels
    .filter((level): level is Day => !!level.date)
    .sort((a, b) => +(a.date > b.date) - +(a.date < b.date));
  all.forEach(({ date }, place) => {
    if (date === all[place + 1]?.date) warn(`Two levels have the date ${date}. Give each its own.`);
  });
  const today = all[0]?.game.constructor.dayOf!({ timezone: all[0].game.timezone })[1] ?? '';
  return { all, today, latest: all.findLast(({ date }) => date <= today) ?? all[0] };
}
