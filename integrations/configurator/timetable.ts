// The days on which a pack's levels fall. A date is `YYYY-MM-DD`, or empty for none.
import { dateOf, dayNumber } from '../../components/cabinet/calendar.js';
import { date, moment } from '../../components/cabinet/schedule.js';
import { readOptions, type Problem } from '../../components/core/options.js';

/** From 1 for Monday. */
export type Weekdays = readonly number[];

export const EVERY_DAY: Weekdays = [1, 2, 3, 4, 5, 6, 7];

const weekdayOf = (day: string): number => new Date(day).getUTCDay() || 7;

export const dayAfter = (day: string): string => dateOf(dayNumber(day) + 1);

/** Empty if it cannot be used, which `problems` then says under that name. */
export const readDate = (text: string, name = 'date', problems: Problem[] = []): string =>
  readOptions<Record<string, string>>({ [name]: date }, { [name]: text }, problems)[name];

export const readMoment = (text: string): string =>
  readOptions<{ moment: string }>({ moment }, { moment: text }, []).moment;

/** Reads digits such as `135`. */
export function readWeekdays(text = ''): Weekdays | undefined {
  const weekdays = EVERY_DAY.filter((weekday) => text.includes(`${weekday}`));
  return weekdays[0] ? weekdays : undefined;
}

/** The weekdays that these dates keep to. Days in a row say nothing against the rest of the week. */
export function weekdaysOf(dates: readonly string[]): Weekdays {
  const days = [...new Set(dates.filter(Boolean))].sort();
  const used = EVERY_DAY.filter((weekday) => days.some((day) => weekdayOf(day) === weekday));
  const skips = (day: string): boolean => !used.includes(weekdayOf(dayAfter(day)));
  return days.slice(0, -1).some(skips) ? used : EVERY_DAY;
}

/** The days from `first` on that fall on these weekdays, of which there is at least one. */
export function* freeDays(
  first: string,
  weekdays: Weekdays,
  taken: readonly string[],
): Generator<string, never> {
  const held = new Set(taken);
  for (let day = dayNumber(first); ; day++) {
    // 1 January 1970 was a Thursday.
    const weekday = ((((day + 3) % 7) + 7) % 7) + 1;
    if (weekdays.includes(weekday) && !held.has(dateOf(day))) yield dateOf(day);
  }
}

/** Each date that comes more than once, with its places in the list. */
export function repeatedDates(dates: readonly string[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  dates.forEach((day, index) => places.set(day, [...(places.get(day) ?? []), index]));
  return new Map([...places].filter(([day, { length }]) => day && length > 1));
}

/** Browsers differ in how they abridge and punctuate a date. */
export function dayInWords(day: string): string {
  const [weekday, number, month, year] = new Date(day).toUTCString().split(/,? /);
  return `${weekday} ${+number} ${month} ${year}`;
}

/** A date, with its time if it has one. */
export const momentInWords = (time: string): string =>
  [dayInWords(time.slice(0, 10)), time.slice(11)].filter(Boolean).join(', ');
