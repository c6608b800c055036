import { checksum } from '../../core/hash.js';
import type { Rules } from '../../core/rules.js';
import { writtenOptions } from '../../core/versions.js';
import type { Options } from '../../core/world.js';

/** Names a game and its rule options in a storage key. */
export function nameOfRules({ rules, options }: { rules: Rules; options: Options }): string {
  const pairs = writtenOptions(rules, options)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}=${`${value}`.length > 32 ? checksum(`${value}`) : value}`);
  return [rules.tag, ...pairs].join(' ');
}

/** Keeps apart the saves and attempts of two days that have the same rules. */
export const dateMark = ({ settings: { date } }: { settings: { date: string } }): string =>
  date && ` ${date}`;
