// The days on which a daily game was finished. They are counted from 1970.

export const [MISSED, PLAYED, WON] = '-pw';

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

function runUpTo(days: Days, last: number): number {
  let day = last;
  while (markOn(days, day) !== MISSED) day--;
  return last - day;
}

/** A day is not missed until it is over. */
export const streakOn = (days: Days, day: number): number =>
  runUpTo(days, day) || runUpTo(days, day - 1);

export function longestStreak(days: Days): number {
  const marks = Object.entries(days).map(([page, own]) => (days[+page - 1] ? own : MISSED + own));
  const runs = marks.join('').split(MISSED);
  return Math.max(...runs.map(({ length }) => length));
}
