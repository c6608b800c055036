import { hash } from './hash.js';

/** The state of a xoshiro128** generator, as plain data so that saves and undo can hold it. */
export type Random = number[];

export function seedRandom(seed: string): Random {
  // An all-zero state would give nothing but zeros.
  return [1, 2, 3, 4].map((salt) => hash(seed, salt) | 0 || salt);
}

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

function nextWord(random: Random): number {
  const [a, b, c, d] = random;
  random[0] = a ^ b ^ d;
  random[1] = a ^ b ^ c;
  random[2] = a ^ c ^ (b << 9);
  random[3] = rotate(b ^ d, 11);
  return Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0;
}

/** A whole number from 0 up to but not including `bound`, each equally likely. */
export function below(random: Random, bound: number): number {
  const fairWords = 0x100000000 - (0x100000000 % bound);
  let word = nextWord(random);
  while (word >= fairWords) word = nextWord(random);
  return word % bound;
}

/** A whole number from `low` to `high`, both included. */
export function between(random: Random, low: number, high: number): number {
  return low + below(random, high - low + 1);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)];
}

/** Removes one item by chance and returns it. The rest do not keep their order. */
export function take<T>(random: Random, items: T[]): T {
  const index = below(random, items.length);
  const item = items[index];
  items[index] = items[items.length - 1];
  items.pop();
  return item;
}
