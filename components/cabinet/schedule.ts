// When a game opens and when it is over: `date`, `from` and `until`.
import type { Option } from '../core/options.js';
import { fail } from '../core/text.js';
import { clockIn, today, type Lateness } from './calendar.js';

/** The times are those of the clocks in `timezone`. Each is empty if it is not set. */
export interface Schedule {
  /** As `YYYY-MM-DD`. */
  date: string;
  /** The same, or `YYYY-MM-DDTHH:MM`. */
  from: string;
  until: string;
  timezone: string;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec';

/** A weekday, an ordinal's ending and the like. */
const PADDING = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+|(?<=\d)(st|nd|rd|th)| of| at|,/g;
const DAY_AND_TIME =
  /^(\d+)\. ?(\d+)\. ?(\d{4})(?:[ t](\d+)(?:[:.](\d\d)(?::00)?)? ?([ap]?)[.m]*)?$/;

function readMoment(text: string): string {
  if (/\b\d\d?[/-]\d\d?[/-]\d/.test(text)) fail('It is unclear which number is the month.');
  const dotted = text
    .replace(PADDING, '')
    .replace(/^(\d{4})\W(\d+)\W(\d+)/, '$3.$2.$1')
    .replace(/^([a-z]+)\W+(\d+)/, '$2 $1')
    .replace(/\W+([a-z]{3})[a-z]*\W+/, (_, name) => `.${MONTHS.indexOf(name) / 4 + 1}.`);
  const [, day, month, year, hour, minute = 0, half] = DAY_AND_TIME.exec(dotted) ?? fail('');
  const hours = half && +hour < 13 ? (+hour % 12) + (half > 'a' ? 12 : 0) : (hour ?? 0);
  const [m, d, h, min] = [month, day, hours, minute].map((part) => `${part}`.padStart(2, '0'));
  const moment = `${year}-${m}-${d}T${h}:${min}`;
  // Engines take 30 February for a day in March.
  if (clockIn('UTC', Date.parse(`${moment}Z`) || 0) !== moment) fail('There is no such date.');
  return moment.slice(0, hour ? 16 : 10);
}

export const moment: Option<string> = {
  kind: 'moment',
  default: '',
  allowed: 'a date such as 2027-03-01 or 1 March 2027, with or without a time such as 9:00',
  read: readMoment,
};

export const date: Option<string> = {
  kind: 'date',
  default: '',
  allowed: 'a date such as 2027-03-01 or 1 March 2027',
  // A spreadsheet may add midnight.
  read: (text) => /^.{10}(?=$|T00:00)/.exec(readMoment(text))?.[0],
};

export const opening = ({ date, from }: Schedule): string => (date > from ? date : from);

export const isEarly = (schedule: Schedule): boolean =>
  !!opening(schedule) && clockIn(schedule.timezone) < opening(schedule);

/** `until` includes its day, and a `~` sorts after any time. */
export const ending = ({ until }: Schedule): string => until.padEnd(11, '~');

/** A game that was `begun` on its day counts for it, whenever it is finished. */
export function lateness(schedule: Schedule, begun: boolean): Lateness | undefined {
  const { date, until, timezone } = schedule;
  if (date && !begun && today(timezone) > date) return 'pastDay';
  return until && clockIn(timezone) >= ending(schedule) ? 'pastEnd' : undefined;
}
