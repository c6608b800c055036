import type { Option } from './options.js';
import { fail, readFactor, readInteger } from './text.js';

const within = (value: number, low: number, high: number): number | undefined =>
  value >= low && value <= high ? value : undefined;

/** One of some words; the first is the default. */
export function choice<Word extends string>(...words: Word[]): Option<Word> {
  return {
    kind: 'choice',
    default: words[0],
    allowed: words.join(', '),
    words,
    read: (text) => words.find((word) => word.toLowerCase() === text),
  };
}

export function toggle(on: boolean): Option<boolean> {
  return {
    kind: 'choice',
    default: on,
    empty: true,
    allowed: 'on, off',
    words: ['on', 'off'],
    read: (text) =>
      /^(true|on|yes|1)$/.test(text) || (/^(false|off|no|0)$/.test(text) ? false : undefined),
  };
}

export function integer<Default>(
  low: number,
  high: number,
  usual: Default,
): Option<number | Default> {
  return {
    kind: 'integer',
    default: usual,
    allowed: `a whole number from ${low} to ${high}`,
    range: [low, high],
    read: (text) => within(readInteger(text), low, high),
  };
}

export function factor(low: number, high: number, usual: number): Option<number> {
  return {
    kind: 'number',
    default: usual,
    allowed: `a number from ${low} to ${high}`,
    range: [low, high],
    read: (text) => within(readFactor(text), low, high),
  };
}

/** Adds words that stand for values. */
export function named<T, U>(option: Option<T>, names: Record<string, U>): Option<T | U> {
  const words = Object.keys(names);
  return {
    ...option,
    allowed: `${option.allowed}, or ${words.join(', ')}`,
    words: [...words, ...(option.words ?? [])],
    read: (text, typed) => (words.includes(text) ? names[text] : option.read(text, typed)),
  };
}

/** Free text, which keeps its letter case. */
export function freeText(usual: string, longest?: number): Option<string> {
  return {
    default: usual,
    allowed: longest ? `text of up to ${longest} characters` : 'any text',
    read: (_, typed) => (longest && typed.length > longest ? undefined : typed),
  };
}

/** The two words stand for seeds that only a caller with chance and a calendar can make. */
export const seed = /* @__PURE__ */ named(/* @__PURE__ */ freeText('random'), {
  random: 'random',
  daily: 'daily',
});

/** A `size` that is a number of something, with its small, medium and large values. */
export function size<T>(
  option: Option<T>,
  [small, medium, large]: readonly number[],
): Option<T | number> {
  const read = (text: string, typed: string): T | undefined =>
    /\d ?(px|r?em|%|v[wh]|pt|cm)/.test(text)
      ? fail('To set how large the game is on the page, use CSS width.')
      : option.read(text, typed);
  return named({ ...option, default: medium, read } as Option<T | number>, {
    small,
    medium,
    large,
  });
}
