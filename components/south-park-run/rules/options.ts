import { checkRectangle } from '../../core/grid.js';
import { countOf, goalScore } from '../../core/limits.js';
import { backdrop, face, faces } from '../../core/look-kinds.js';
import { readMap } from '../../core/map.js';
import { seed, size } from '../../core/option-kinds.js';
import { MAX_TABLE_LENGTH, type Given, type Option, type OptionSet } from '../../core/options.js';
import { fail } from '../../core/text.js';
import { choice, freeText, integer, toggle, type Refuse } from '../../kit/rules.js';
import type { RunnerOptions } from './world.js';

export const MOST_ROWS = 7;
export const MOST_YARDS = 1000;
const LEAST_YARDS = 20;

const added = <T>(option: Option<T>): Option<T> => ({ ...option, added: true });

const yards = (least: number): Option<number> =>
  size(integer(least, MOST_YARDS, 70), [40, 70, 120]);

function writeCourse(rows: string[][]): string {
  const { length } = rows[0] ?? fail('');
  if (rows.length > MOST_ROWS) fail(`It has ${rows.length} rows, but the limit is ${MOST_ROWS}.`);
  if (length > MOST_YARDS) fail(`It is over ${MOST_YARDS} yards long.`);
  checkRectangle(rows, 1, MOST_YARDS);
  return rows.map((row) => row.join('').toUpperCase()).join('/');
}

export const options = {
  // A drawn course may be shorter, so `resolve` holds the least.
  size: { ...yards(LEAST_YARDS), read: yards(1).read },
  seed,
  difficulty: added({ ...choice('easy', 'normal', 'hard'), default: 'normal' as const }),
  throwing: added(toggle(true)),
  rescue: added(toggle(true)),
  collect: countOf(/ ?treats?$/, 200, 0, 0),
  'goal-score': goalScore,
  position: added<string | null>({
    default: null,
    allowed: 'rows split by /, of . (nothing), # (hazard), * (treat), C (cow) and F (friend)',
    kind: 'board',
    limit: MAX_TABLE_LENGTH,
    read: (text) => readMap(text, /^[.#*cf]$/, writeCourse),
  }),
} satisfies OptionSet;

const name = freeText('', 40);

export const settings = {
  hero: face,
  friend: freeText('Kenny'),
  'friend-face': face,
  herd: faces,
  'herd-name': name,
  hazards: faces,
  'hazard-name': name,
  treats: faces,
  'treat-name': name,
  crowd: faces,
  backdrop,
};

/** Nothing arrives on a drawn course but what is drawn, so there is no one to throw. */
export function resolve(given: Given<RunnerOptions>, refuse: Refuse): RunnerOptions {
  const { position, rescue } = given;
  if (position) {
    const size = position.split('/')[0].length;
    return { ...given, size, collect: 0, throwing: false, rescue: rescue && /F/.test(position) };
  }
  if (given.size >= LEAST_YARDS) return given;
  refuse('size', `Allowed: ${options.size.allowed}.`);
  return { ...given, size: options.size.default };
}
