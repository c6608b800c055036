// A visitor's results under one set of rules, or in one series. Each goes into the totals as it is
// added, so that old ones can be let go. Two books merge to the same in any order, however often.
import { dayNumber } from '../cabinet/calendar.js';
import { fail } from '../core/text.js';
import { valuesOf } from '../core/values.js';
import { LATE, longestStreak, mergePages, PLAYED, withMark, WON, type Days } from './days.js';
import { isRanked, newestFirst, tableName, tableOf, type Result } from './result.js';

type Amounts = Readonly<Record<string, number>>;

export interface Book {
  /** Newest first. */
  readonly results: readonly Result[];
  /** These two are counted apart by each browser, so that a merge counts no game twice. */
  readonly played: Amounts;
  readonly won: Amounts;
  /** The highest unassisted score at each speed. */
  readonly best: Amounts;
  readonly days: Days;
  /** The longest streak, which may be older than `days`. */
  readonly longest: number;
  /** When each prize was last shown to its winner, by its name. */
  readonly prizes: Amounts;
}

export const EMPTY_BOOK: Book = {
  results: [],
  played: {},
  won: {},
  best: {},
  days: {},
  longest: 0,
  prizes: {},
};

const RECENT_RESULTS = 30;
/** A daily game keeps the whole tables of so many days, and the best of so many. */
const [DAYS_WITH_TABLES, DAYS_WITH_BEST] = [3, 60];
/** Over twenty years. */
const PAGES_OF_DAYS = 256;
const MOST_PRIZES = 100;

/** Whatever this lets go would also be let go among more results, so merges agree. */
function worthKeeping(all: readonly Result[]): Result[] {
  const results = valuesOf(Object.fromEntries(all.map((result) => [result.id, result])));
  const ranked = results.filter(isRanked);
  const days = [...new Set(ranked.map(({ day }) => day))].sort().reverse();
  const tables = new Map(ranked.map((result) => [tableName(result), days.indexOf(result.day)]));
  const lines = [...tables].flatMap(([name, age]) =>
    tableOf(results, name).filter((_, place) => age < (place ? DAYS_WITH_TABLES : DAYS_WITH_BEST)),
  );
  return [...results]
    .sort(newestFirst)
    .filter((result, place) => place < RECENT_RESULTS || lines.includes(result));
}

type Pair<Value> = [key: string, value: Value];

/** The keys of both, in an order that depends on neither. Past a `limit`, the lowest go. */
function join<Value>(
  a: Readonly<Record<string, Value>>,
  b: Readonly<Record<string, Value>>,
  both: (a: Value, b: Value) => Value,
  limit?: number,
  worth: (pair: Pair<Value>) => number = () => 0,
): Record<string, Value> {
  const pairs = Object.entries({ ...a, ...b })
    .map(([key, value]): Pair<Value> => [key, both(a[key] ?? value, value)])
    .sort((x, y) => worth(y) - worth(x) || (x[0] < y[0] ? -1 : 1));
  return Object.fromEntries(pairs.slice(0, limit));
}

export function merge(a: Book, more?: Partial<Book>): Book {
  const b = { ...EMPTY_BOOK, ...more };
  return {
    results: worthKeeping([...a.results, ...b.results]),
    played: join(a.played, b.played, Math.max),
    won: join(a.won, b.won, Math.max),
    best: join(a.best, b.best, Math.max),
    days: join(a.days, b.days, mergePages, PAGES_OF_DAYS, ([page]) => +page),
    longest: Math.max(a.longest, b.longest),
    prizes: join(a.prizes, b.prizes, Math.max, MOST_PRIZES, ([, time]) => time),
  };
}

/** A game may be kept again where it stands, or be given up with nothing new since its result. */
export const isKnown = ({ results }: Book, result: Omit<Result, 'id' | 'order'>): boolean =>
  results.some(
    ({ game, steps = -1, score, status, cause }) =>
      game === result.game &&
      (result.cause === 'restart'
        ? steps >= result.steps! && score >= result.score
        : `${[steps, score, status, cause]}` ===
          `${[result.steps, result.score, result.status, result.cause]}`),
  );

/**
 * Games that were played under a wrong clock have other days' dates. They stand in for the days
 * that were missed meanwhile, if they are enough.
 */
function daysMisdated({ results }: Book, day: number, now: number): number {
  for (const last of results) {
    const missed = day - dayNumber(last.day!) - 1;
    const strays = results.filter(
      ({ order, time }) => order > last.order && (time > now || time < last.time),
    );
    if (last.time <= now && missed >= -1 && missed <= new Set(strays.map((each) => each.day)).size)
      return missed;
  }
  return 0;
}

/** How a result goes into the totals. */
export interface Tally {
  /** Names the browser that counts it. */
  by: string;
  /** What its game has been counted as already. */
  before?: 'lost' | 'won';
}

/** With no `tally`, the result is only listed. */
export function add(book: Book, result: Omit<Result, 'order'>, tally: Tally | false): Book {
  const order = Math.max(result.time, (book.results[0]?.order ?? 0) + 1);
  const listed = merge(book, { results: [{ ...result, order }] });
  if (!tally) return listed;
  const { by, before } = tally;
  const { day, score, speed, status, cause, assisted, counts, late, unranked } = result;
  const won = status === 'won' && counts;
  const plus = (amounts: Amounts, more: boolean): Amounts => ({ [by]: (amounts[by] ?? 0) + +more });
  let { days } = book;
  if (day && (status === 'won' || cause !== 'restart')) {
    days = withMark(days, dayNumber(day), late === 'pastDay' ? LATE : won ? WON : PLAYED);
    for (let back = late ? 0 : daysMisdated(book, dayNumber(day), result.time); back > 0; back--) {
      days = withMark(days, dayNumber(day) - back, PLAYED);
    }
  }
  return merge(listed, {
    played: plus(book.played, !before),
    won: plus(book.won, won && before !== 'won'),
    best: assisted || unranked ? {} : { [speed]: score },
    days,
    longest: longestStreak(days),
  });
}

/** Checks a stored book, and throws if any of it cannot be used. */
export function openBook<Stored extends Book>(book: Stored): Stored {
  const { results, played, won, best, days, longest, prizes } = book;
  const amounts = [
    longest,
    ...[played, won, best, prizes].flatMap(valuesOf),
    ...results.flatMap(({ score, order, speed }) => [score, order, speed]),
    // Only a number that is in range makes a date.
    ...results.flatMap(({ time, day }) => [time, +new Date(time), day ? dayNumber(day) : 0]),
  ];
  const sound =
    amounts.every(Number.isFinite) &&
    valuesOf(days).every((page) => /^[-fglpw]{32}$/.exec(page)?.[0] === page);
  return sound ? book : fail('It is damaged.');
}
