// The days on which a daily game was finished. They are counted from 1970.

/** A day with no puzzle is `OFF`. One whose puzzle was not played in time is `DUE` or `LATE`. */
export const [MISSED, OFF, DUE, LATE, PLAYED, WON] = '-fglpw';

const PAGE_LENGTH = 32;

/** A mark for each day, in pages by their number. A better mark sorts after a worse. */
export type Days = Readonly<Record<string, string>>;

const pageOf = (day: number): number => Math.floor(day / PAGE_LENGTH);

export const markOn = (days: Days, day: number): string =>
  days[pageOf(day)]?.[day % PAGE_LENGTH] ?? MISSED;

/** Each day's better mark. */
export const mergePages = (a: string, b: string): string =>
  [...a].map((mark, place) => (b[place] > mark ? b[place] : mark)).join('');

export function withMark(days: Days, day: number, mark: string): Days {
  const alone = mark.padStart((day % PAGE_LENGTH) + 1, MISSED).padEnd(PAGE_LENGTH, MISSED);
  return { ...days, [pageOf(day)]: mergePages(alone, days[pageOf(day)] ?? '') };
}

/** A pack's days that were marked before these keep their marks. */
const LONGEST_SEASON = 800;

/** Tells the days that had a puzzle from those that had none, from the first up to the `last`. */
export function seasonOf(puzzles: number[], last: number): Days {
  let days = {};
  for (let day = Math.max(puzzles[0], last - LONGEST_SEASON); day <= last; day++)
    days = withMark(days, day, puzzles.includes(day) ? DUE : OFF);
  return days;
}

function runUpTo(days: Days, last: number): number {
  let run = 0;
  for (; /[fpw]/.test(markOn(days, last)); last--) run += +(markOn(days, last) !== OFF);
  return run;
}

/** A day is not missed until it is over. */
export const streakOn = (days: Days, day: number): number =>
  runUpTo(days, day) || runUpTo(days, day - 1);

export function longestStreak(days: Days): number {
  const marks = Object.entries(days).map(([page, own]) => (days[+page - 1] ? own : MISSED + own));
  const runs = marks.join('').replaceAll(OFF, '').split(/[-gl]/);
  return Math.max(...runs.map(({ length }) => length));
}
