import { DIRECTIONS } from '../../kit/rules.js';
import { foodOf, neighbour, OUTSIDE, type Field } from './world.js';

/** The four neighbours of a cell, by direction. */
export const around = (field: Field, cell: number): number[] =>
  DIRECTIONS.map((_, direction) => neighbour(field, cell, direction));

/** The first of the cells that cost least. */
export const cheapest = (cells: number[], cost: (cell: number) => number): number =>
  cells.sort((a, b) => cost(a) - cost(b))[0];

/** A number from 0 up to 1 that looks random, but is always the same for a seed. */
export const whim = (seed: number): number => (Math.imul(seed * seed, 0x9e3779b1) >>> 0) / 2 ** 32;

/**
 * For each cell, how many cells lie on the shortest free path to it from a start, or else 0.
 * The search ends at `goal`, which need not be free.
 */
export function pathLengths(
  field: Field,
  starts: number[],
  goal = OUTSIDE,
  blocked = field.resources.blocked,
): Uint16Array {
  const lengths = new Uint16Array(blocked.length);
  const queue = [...starts];
  for (const cell of starts) lengths[cell] = 1;
  for (const cell of queue) {
    if (lengths[goal]) break;
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(field, cell, direction);
      if (next === OUTSIDE || lengths[next] || (blocked[next] && next !== goal)) continue;
      lengths[next] = lengths[cell] + 1;
      queue.push(next);
    }
  }
  return lengths;
}

/**
 * The first cell of a shortest path to the food, if the snake could still reach its tail after
 * eating, or need not because that bite `wins`. `mood` picks among equal paths.
 */
export function stepToFood(
  field: Field,
  body: number[],
  food: number,
  mood: number,
  wins: boolean,
): number | undefined {
  let head = body.at(-1)!;
  const toFood = pathLengths(field, [food], head);
  if (!toFood[head]) return undefined;
  const trail = [...body];
  const blocked = [...field.resources.blocked];
  const meals = foodOf(field);
  let tailIndex = 0;
  while (head !== food) {
    const cells = around(field, head);
    const nearer = cells.filter((cell) => toFood[cell] === toFood[head] - 1);
    head = cheapest(nearer, (cell) => whim(mood * 4 + cells.indexOf(cell)));
    trail.push(head);
    blocked[head] = 1;
    if (!meals.includes(head)) blocked[trail[tailIndex++]] = 0;
  }
  const escapes = wins || pathLengths(field, [trail[tailIndex]], food, blocked)[food];
  return escapes ? trail[body.length] : undefined;
}
