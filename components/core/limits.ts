// What a page can ask of any game that offers it: so many moves, so much time, or a score.
import { integer, toggle } from './option-kinds.js';
import type { Option } from './options.js';
import { fail } from './text.js';
import { end, type World } from './world.js';

const HOUR = 3600;

const AMOUNT = '(?:(\\d+(?:\\.\\d+)?) ?';
const UNITS = new RegExp(
  `^${AMOUNT}(?:h|hrs?|hours?)\\.? ?)?${AMOUNT}(?:m|mins?|minutes?)\\.? ?)?${AMOUNT}(?:s|secs?|seconds?)?\\.?)?$`,
);
const CLOCK = /^(?:(\d+):(?=\d\d:))?(\d*):([0-5]\d)(?: ?min)?$/;

/** Reads `90`, `90s`, `2:00`, `1.5 min` or `1m 30s`; anything else is NaN. */
function readSeconds(text: string): number {
  const plain = text.replace(/(\d),(\d)(?!\d\d)/, '$1.$2').replace(/(\d),(\d{3})/, '$1$2');
  const parts = plain.length < 40 && (CLOCK.exec(plain) ?? UNITS.exec(plain));
  const [, hours = 0, minutes = 0, seconds = 0] = parts || [0, NaN];
  return +(+hours * HOUR + +minutes * 60 + +seconds).toFixed(3);
}

/** A count that may be followed by the name of what it counts. */
export function countOf<Default>(
  unit: RegExp,
  high: number,
  usual: Default,
  low = 1,
): Option<number | Default> {
  const count = integer(low, high, usual);
  return {
    ...count,
    added: true,
    read: (text, typed) => count.read(text.replace(unit, ''), typed),
  };
}

export const moves = countOf(/ ?moves?$/, 100_000, null);

export const goalScore = countOf(/ ?(points?|pts)$/, 1e12, null);

export const time: Option<number | null> = {
  default: null,
  allowed: '1 second to 1 hour, such as 90, 90s, 2:00 or 2 min',
  added: true,
  read(text) {
    const seconds = readSeconds(text);
    if (seconds < 1 || seconds > HOUR) fail(`It is too ${seconds < 1 ? 'short' : 'long'}.`);
    if (seconds % 1) fail('It is not a whole number of seconds.');
    return seconds || undefined;
  },
};

export const spawn: Option<boolean> = { ...toggle(true), added: true };

export const movesMade = ({ step, uncounted = 0 }: World): number => step - uncounted;

export const movesLeft = (world: World): number | null =>
  world.options.moves ? world.options.moves - movesMade(world) : null;

/** In whole seconds, rounded up, so that 0 means that the time is up. */
export const timeLeft = ({ options, elapsed }: World): number | null =>
  options.time ? Math.max(0, Math.ceil(options.time - elapsed / 1000)) : null;

/** Ends a game that has used up its moves or its time. A win in the same step stands. */
export function applyLimits(world: World): void {
  if (world.over) return;
  if (movesLeft(world) === 0) end(world, 'moves');
  else if (timeLeft(world) === 0) end(world, 'time');
}
