// Which day it is for a daily game. This is here because the core may not read the clock.
import type { Option } from '../core/options.js';
import { fail } from '../core/text.js';

export const DAY_MS = 86_400_000;

/** Every zone's midnight falls on one of these. */
const QUARTER_MS = 900_000;

/** Making one takes longer than a move does. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** Swedish writes a date as ISO 8601 does. Throws for a zone that the browser does not know. */
function formatIn(timeZone: string): Intl.DateTimeFormat {
  if (timeZone === 'local') return new Intl.DateTimeFormat('sv');
  if (!formats.has(timeZone)) formats.set(timeZone, new Intl.DateTimeFormat('sv', { timeZone }));
  return formats.get(timeZone)!;
}

/** The date in a zone, as `YYYY-MM-DD`. */
export function today(zone: string, now = Date.now()): string {
  // Not every engine takes an offset, such as +05:30, for a zone, and all must agree on the day.
  const ahead = zone === 'UTC' ? 0 : /^[+-]/.test(zone) && -Date.parse(`1970-01-01T00:00${zone}`);
  if (ahead === false) return formatIn(zone).format(now);
  return new Date(now + ahead).toISOString().slice(0, 10);
}

/** A date as days since 1970. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

/** When the next day begins. It is searched for, because summer time makes days of 23 and 25 hours. */
export function nextMidnight(zone: string, now = Date.now()): number {
  const date = today(zone, now);
  let quarter = Math.floor(now / QUARTER_MS);
  for (let stride = 64; stride >= 1; stride /= 2) {
    if (today(zone, (quarter + stride) * QUARTER_MS) <= date) quarter += stride;
  }
  return (quarter + 1) * QUARTER_MS;
}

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
