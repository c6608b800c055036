// Which day it is for a daily game. This is here because the core may not read the clock.
import type { Option } from '../core/options.js';
import { fail } from '../core/text.js';

export const DAY_MS = 86_400_000;

export const MINUTE_MS = 60_000;

/** What was over before a game was played: its day, or its campaign. */
export type Lateness = 'pastDay' | 'pastEnd';

/** Making one takes longer than a move does. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** Swedish writes a date as ISO 8601 does. Throws for a zone that the browser does not know. */
function formatIn(zone: string): Intl.DateTimeFormat {
  const timeZone = zone === 'local' ? undefined : zone;
  // The visitor's own zone changes as they travel.
  if (!timeZone || !formats.has(zone)) {
    const style = { timeZone, dateStyle: 'short', timeStyle: 'short' } as const;
    formats.set(zone, new Intl.DateTimeFormat('sv', style));
  }
  return formats.get(zone)!;
}

/** What a zone's clocks show, as `YYYY-MM-DDTHH:MM`. */
export function clockIn(zone: string, now = Date.now()): string {
  // Not every engine takes an offset, such as +05:30, for a zone, and all must agree on the day.
  const ahead = zone === 'UTC' ? 0 : /^[+-]/.test(zone) && -Date.parse(`1970-01-01T00:00${zone}`);
  if (ahead === false) return formatIn(zone).format(now).replace(' ', 'T');
  return new Date(now + ahead).toISOString().slice(0, 16);
}

/** The date in a zone, as `YYYY-MM-DD`. */
export const today = (zone: string, now?: number): string => clockIn(zone, now).slice(0, 10);

/** A date as days since 1970. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export const dateOf = (day: number): string => today('UTC', day * DAY_MS);

/** When a zone's clocks reach a date or a time. It is searched for, because of summer time. */
export function timeOf(zone: string, moment: string): number {
  let time = Date.parse(moment.slice(0, 10)) - DAY_MS;
  for (let minutes = 4096; minutes >= 1; minutes /= 2) {
    if (clockIn(zone, time + minutes * MINUTE_MS) < moment) time += minutes * MINUTE_MS;
  }
  return time + MINUTE_MS;
}

/** When the next day begins. */
export const nextMidnight = (zone: string, now?: number): number =>
  timeOf(zone, dateOf(dayNumber(today(zone, now)) + 1));

const OFFSET = /^(?:utc|gmt)? ?([+−-]) ?(0?\d|1[0-4])(?::?(00|15|30|45))?$/;

/** Browsers read these as places that few mean by them, and some with no summer time. */
const ABBREVIATION = /^(?!gmt|uct|[cew]et|[hj]st)[a-z]{2,3}t$/;
const MEANINGS: Record<string, string> = {
  bs: 'Europe/London or Asia/Dhaka',
  is: 'Asia/Kolkata, Europe/Dublin or Asia/Jerusalem',
  es: 'America/New_York or America/Panama',
  cs: 'America/Chicago or Asia/Shanghai',
  ms: 'America/Denver or America/Phoenix',
  ps: 'America/Los_Angeles or Asia/Manila',
};

export const timezone: Option<string> = {
  default: 'UTC',
  allowed: 'UTC, local or a name such as Europe/Berlin',
  words: ['UTC', 'local'],
  read(text) {
    if (text === 'local') return text;
    if (ABBREVIATION.test(text)) {
      const places = MEANINGS[text.slice(0, -1).replace('d', 's')] ?? 'a city';
      fail(`An abbreviation is unclear. Name ${places}.`);
    }
    const [, sign, hours, minutes] = OFFSET.exec(text) ?? [];
    const east = sign === '+';
    if (+minutes) return `${east ? '+' : '-'}${hours.padStart(2, '0')}:${minutes}`;
    // The names of whole hours have their signs the other way round.
    const name = sign
      ? `etc/gmt${east ? '-' : '+'}${+hours}`
      : text.replace(/ ?\/ ?/g, '/').replaceAll(' ', '_');
    if (/^[+−-]/.test(name)) fail('There is no such time zone.');
    try {
      return formatIn(name).resolvedOptions().timeZone;
    } catch {
      return fail('There is no such time zone.');
    }
  },
};
