import assert from 'node:assert/strict';
import fc from 'fast-check';

export const DIRECTIONS = ['up', 'right', 'down', 'left'];

export const range = (count) => [...Array(count).keys()];

export const sum = (numbers) => numbers.flat().reduce((total, value) => total + value, 0);

/** Checks a property on the same cases in every run. The last argument is the check. */
export function holds(numRuns, ...property) {
  fc.assert(fc.property(...property), { seed: 2048, numRuns });
}

export const anyDirection = fc.constantFrom(...DIRECTIONS);

export const anyMoves = (maxLength) => fc.array(anyDirection, { maxLength, size: 'max' });

/** Makes the first move that is possible, trying the directions from one that rotates. */
export function anyMove(game) {
  const { step } = game.state;
  return range(4).some((turn) => game.input(DIRECTIONS[(step + turn) % 4]));
}

/** Asserts that a count is within four standard deviations of what a chance would give. */
export function assertShare(count, trials, chance, label = 'count') {
  const expected = trials * chance;
  const margin = 4 * Math.sqrt(expected * (1 - chance));
  assert.ok(Math.abs(count - expected) <= margin, `${label}: ${count}, not about ${expected}`);
}

/** Asserts that the results are exactly the given outcomes, each about as often as the others. */
export function assertUniform(results, outcomes) {
  assert.deepEqual(new Set(results), new Set(outcomes));
  for (const outcome of outcomes) {
    const count = results.filter((result) => result === outcome).length;
    assertShare(count, results.length, 1 / outcomes.length, outcome);
  }
}

/** Asserts a plain Error, never a TypeError or the like, whose message is or matches `expected`. */
export function assertRefused(action, expected) {
  assert.throws(action, { name: 'Error', message: expected });
}
