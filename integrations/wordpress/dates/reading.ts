// Reads dates as a game does, without dealing one: a pack may hold a year of them.
import {
  date,
  ending,
  moment,
  opening,
  type Schedule,
} from '../../../components/cabinet/schedule.js';
import { readOptions, type Problem } from '../../../components/core/options.js';
import { __, sprintf } from './i18n.js';

/** A game's attributes, as they were typed. */
export type Given = Readonly<Record<string, string>>;

const READERS = { date, from: moment, until: moment };

export const DATE_NAMES = Object.keys(READERS);

export const hasDates = (given: Given): boolean => DATE_NAMES.some((name) => given[name]?.trim());

export function readDates(given: Given, problems: Problem[] = []): Schedule {
  const read = { ...readOptions<Schedule>(READERS, given, problems), timezone: given.timezone };
  if (opening(read) >= ending(read)) {
    const first = opening(read) === read.from ? 'from' : 'date';
    const message = __(
      /* translators: 1: what was typed, 2: "from" or "date", 3: what was typed there. */
      'until="%1$s" cannot be used. It must be later than %2$s="%3$s".',
      'arcade-elements',
    );
    problems.push({ name: 'until', message: sprintf(message, given.until, first, given[first]) });
  }
  return read;
}

export function dateMistakes(given: Given): string[] {
  const problems: Problem[] = [];
  readDates(given, problems);
  const closed = __('Until this is put right, the game is closed to visitors.', 'arcade-elements');
  return problems.map(({ message }) => `${message} ${closed}`);
}

/** Those of every level, since only one is in view. */
export function packDateMistakes(levels: readonly Given[]): string[] {
  const days = levels.map((level) => readDates(level).date);
  /* translators: 1: a level's number, 2: its game, or what is wrong with it. */
  const ofLevel = __('Level %1$d: %2$s', 'arcade-elements');
  /* translators: 1 and 2: the numbers of levels, 3: a date. */
  const shared = __(
    'Levels %1$d and %2$d both have the date %3$s. Give each its own.',
    'arcade-elements',
  );
  return days.flatMap((day, index) => {
    const first = days.indexOf(day);
    return [
      ...dateMistakes(levels[index]).map((mistake) => sprintf(ofLevel, index + 1, mistake)),
      ...(day && first < index ? [sprintf(shared, first + 1, index + 1, day)] : []),
    ];
  });
}
