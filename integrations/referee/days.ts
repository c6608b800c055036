// Which day a game counts for, and when that day is over.
import { DAY_MS, dayNumber, nextMidnight, today } from '../../components/cabinet/calendar.js';
import { clip } from '../../components/core/text.js';
import type { Period } from '../../components/leaderboard/protocol.js';
import { refuse } from './refusal.js';

/** A visitor's clock may be this far ahead, and have begun tomorrow's game. */
const FAST_CLOCK_MS = 300_000;

/** Under `timezone="local"` a day begins in the first of these and ends in the second. */
export const firstIn = (zone: string): string => (zone === 'local' ? 'Etc/GMT-14' : zone);
export const lastIn = (zone: string): string => (zone === 'local' ? 'Etc/GMT+12' : zone);

const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !!dayNumber(text) && today('UTC', Date.parse(text)) === text;

/** The date in a list's zone. Where that is the visitor's own, they are believed within reason. */
export function presentDay(zone: string, now: number, claimed = ''): string {
  if (zone !== 'local') return today(zone, now);
  const possible = claimed >= today(lastIn(zone), now) && claimed <= today(firstIn(zone), now);
  return possible && isDate(claimed) ? claimed : today('UTC', now);
}

/** The day of a daily game, which must be today or have ended less than `graceMs` ago. */
export function dayOfSeed(seed: string, zone: string, now: number, graceMs: number): string {
  if (!isDate(seed)) refuse('day', `This list is daily, and "${clip(seed)}" is no day's seed.`);
  if (seed < today(lastIn(zone), now - graceMs)) refuse('day', `The game of ${seed} has closed.`);
  if (seed > today(firstIn(zone), now + FAST_CLOCK_MS)) {
    refuse('early', `The game of ${seed} has not opened yet.`);
  }
  return seed;
}

export function endOfDay(day: string, zone: string): number {
  let time = Date.parse(day) - DAY_MS;
  while (today(lastIn(zone), time) <= day) time = nextMidnight(lastIn(zone), time);
  return time;
}

/** Names the stretch of time that a tab shows on a day. A week begins on Monday. */
export function spanOf(period: Period, day: string): string {
  if (period === 'yesterday') return today('UTC', Date.parse(day) - DAY_MS);
  if (period !== 'week') return period === 'day' ? day : period;
  // The days are counted from a Thursday.
  const monday = dayNumber(day) - ((dayNumber(day) + 3) % 7);
  return `week ${today('UTC', monday * DAY_MS)}`;
}
