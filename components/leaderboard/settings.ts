import { withScheme } from '../core/addresses.js';
import { choice, freeText, integer, named } from '../core/option-kinds.js';
import { readOptions, type OptionSet, type Problem } from '../core/options.js';
import { LONGEST_BOARD, type Period } from './protocol.js';

export interface Settings {
  for: string;
  /** The server's address, with no slash at its end. Empty if there is none. */
  src: string;
  board: string;
  period: Period | 'auto';
  limit: number;
}

/** A server's address from whatever it was typed or pasted as. Undefined if it is none. */
export function readAddress(typed: string): string | undefined {
  const address = withScheme(typed.replace(/^(?=(localhost|[\d.]+):\d)/i, 'http://'));
  try {
    const { protocol, origin, pathname } = new URL(address, document.baseURI);
    return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/+$/, '') : undefined;
  } catch {
    return undefined;
  }
}

export const OPTIONS: OptionSet = {
  for: freeText(''),
  src: { default: '', allowed: 'an http or https address', read: (_, typed) => readAddress(typed) },
  board: freeText('', LONGEST_BOARD),
  period: named(choice('auto', 'all', 'week', 'day', 'yesterday'), {
    'all time': 'all',
    'this week': 'week',
    today: 'day',
  }),
  limit: integer(10, 100, 10),
};

export const readSettings = (host: object, problems: Problem[]): Settings =>
  readOptions(OPTIONS, host as Record<string, unknown>, problems);
