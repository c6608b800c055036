import { choice, freeText, integer, named } from '../core/option-kinds.js';
import { readOptions, type OptionSet, type Problem } from '../core/options.js';
import { member, src } from '../page/server/settings.js';
import { LONGEST_BOARD, PERIODS, type Period } from './protocol.js';

export interface Settings {
  for: string;
  /** The server's address, with no slash at its end. Empty if there is none. */
  src: string;
  board: string;
  period: Period | 'auto';
  limit: number;
  /** A JWT, or empty for a guest. */
  member: string;
}

export { readAddress } from '../page/server/settings.js';

export const OPTIONS: OptionSet = {
  for: freeText(''),
  src,
  board: freeText('', LONGEST_BOARD),
  period: named(choice('auto', ...PERIODS), {
    'all time': 'all',
    'this week': 'week',
    today: 'day',
  }),
  limit: integer(10, 100, 10),
  member,
};

export const readSettings = (host: object, problems: Problem[]): Settings =>
  readOptions(OPTIONS, host as Record<string, unknown>, problems);
