// Recordings and saves depend on these values. If one changes, restore the code, not the value.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksum, hash } from '../../components/core/hash.js';
import { below, between, pick, seedRandom, take } from '../../components/core/random.js';
import { assertShare, assertUniform, range } from '../engine/support.js';

test('the generator gives the reference output of xoshiro128**', () => {
  const random = [1, 2, 3, 4];
  assert.deepEqual(
    range(10).map(() => below(random, 2 ** 32)),
    [
      11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
      4258142804,
    ],
  );
});

test('the hash and the checksum are fixed', () => {
  const texts = ['', 'demo', '2026-01-01', 'snö 🐄'];
  assert.deepEqual(
    texts.map((text) => hash(text)),
    [893668065, 504575073, 2748493492, 3778501443],
  );
  assert.deepEqual(texts.map(checksum), ['0es2eox', '08cesm9', '19gdr5g', '1qhmedf']);
});

test('a seed gives a fixed state and fixed draws', () => {
  const random = seedRandom('demo');
  assert.deepEqual(random, [-534036673, -2044917026, -690497107, 1203424679]);
  const items = range(5);
  assert.deepEqual(
    [below(random, 100), between(random, -50, 50), pick(random, items), take(random, items), items],
    [79, -21, 2, 2, [0, 1, 4, 3]],
  );
});

test('seeds that differ by a character start differently, and evenly', () => {
  const states = range(3000).map((seed) => seedRandom(`${seed}`));
  assert.equal(new Set(states.map(String)).size, 3000);
  assertUniform(
    states.map((random) => below(random, 6)),
    range(6),
  );
});

test('a bound that does not divide 2^32 favours no part of its range', () => {
  const random = seedRandom('bias');
  const low = range(3000).filter(() => below(random, 3 * 2 ** 30) < 2 ** 30);
  assertShare(low.length, 3000, 1 / 3);
});

test('between includes both ends, and taking every item is a fair shuffle', () => {
  const random = seedRandom('fair');
  assertUniform(
    range(3000).map(() => between(random, -1, 1)),
    [-1, 0, 1],
  );
  const shuffle = (items) => range(3).reduce((text) => text + take(random, items), '');
  assertUniform(
    range(3000).map(() => shuffle([...'abc'])),
    ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'],
  );
});
