import { indexes } from '../../core/grid.js';
import { take } from '../../core/random.js';
import { headOf, neighbour, OUTSIDE, snakesOf, type SnakeWorld } from './world.js';

/** Cells kept clear in front of each snake. */
const RUNWAY = 4;

/** Adds as many obstacles as fit, up to the count asked for. */
export function scatterObstacles(world: SnakeWorld): void {
  const { blocked, obstacles } = world.resources;
  if (!world.options.obstacles) return;
  const solid = new Set([OUTSIDE]);
  const step = (cell: number, direction: number): number =>
    cell === OUTSIDE ? cell : neighbour(world, cell, direction % 4);
  const openSides = (cell: number): number[] =>
    [0, 1, 2, 3].map((side) => step(cell, side)).filter((next) => !solid.has(next));

  /** If the open cells around one stay joined without it, so does the whole board. */
  function keepsBoardWhole(cell: number): boolean {
    const stretches = [0, 1, 2, 3].filter((side) => {
      const beside = step(cell, side);
      const joinsNext = !solid.has(step(beside, side + 1)) && !solid.has(step(cell, side + 1));
      return !solid.has(beside) && !joinsNext;
    });
    return stretches.length < 2;
  }

  const runways = snakesOf(world).flatMap((snake) => {
    let cell = headOf(snake);
    return indexes(RUNWAY).map(() => (cell = step(cell, snake.direction)));
  });
  const candidates = indexes(blocked.length).filter((c) => !blocked[c] && !runways.includes(c));
  while (candidates.length && obstacles.length < world.options.obstacles) {
    const cell = take(world.random, candidates);
    const leavesNoDeadEnd = openSides(cell).every((next) => openSides(next).length > 2);
    if (leavesNoDeadEnd && keepsBoardWhole(cell)) {
      solid.add(cell);
      obstacles.push(cell);
      blocked[cell] = 1;
    }
  }
  obstacles.sort((a, b) => a - b);
}
