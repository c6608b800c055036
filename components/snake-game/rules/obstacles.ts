import { indexes } from '../../core/grid.js';
import { take } from '../../kit/rules.js';
import { headOf, neighbour, OUTSIDE, snakesOf, type SnakeWorld } from './world.js';

/** Cells kept clear in front of each snake. */
const RUNWAY = 4;
const SIDES = [0, 1, 2, 3];

/** Adds as many obstacles as fit, up to the count asked for. */
export function scatterObstacles(world: SnakeWorld): void {
  const { blocked, obstacles } = world.resources;
  /** Solid cells that touch, even by a corner, are one wall, named after its first cell. */
  const wallAt = new Map([[OUTSIDE, OUTSIDE]]);
  const step = (cell: number, direction: number): number =>
    cell === OUTSIDE ? cell : neighbour(world, cell, direction % 4);

  /** Going round a cell, the wall that comes after each of its open sides, if any. */
  const wallsAround = (cell: number): number[] =>
    SIDES.flatMap((side) => {
      const beside = step(cell, side);
      if (wallAt.has(beside)) return [];
      return wallAt.get(step(beside, side + 1)) ?? wallAt.get(step(cell, side + 1)) ?? [];
    });

  /** A gap between two parts of one wall is the only way into whatever that wall goes round. */
  function isOnlyWayIn(cell: number): boolean {
    const walls = wallsAround(cell);
    return !wallAt.has(cell) && new Set(walls).size < walls.length;
  }

  const runways = snakesOf(world).flatMap((snake) => {
    let cell = headOf(snake);
    return indexes(RUNWAY).map(() => (cell = step(cell, snake.direction)));
  });
  const candidates = indexes(blocked.length).filter((c) => !blocked[c] && !runways.includes(c));
  while (candidates.length && obstacles.length < world.options.obstacles) {
    const cell = take(world.random, candidates);
    const walls = wallsAround(cell);
    const ring = SIDES.flatMap((side) => [step(cell, side), step(step(cell, side), side + 1)]);
    wallAt.set(cell, walls[0] ?? cell);
    // An obstacle that never closes a gap cannot cut anything off.
    if (walls.length > 1 || ring.some(isOnlyWayIn)) wallAt.delete(cell);
    else {
      obstacles.push(cell);
      blocked[cell] = 1;
    }
  }
  obstacles.sort((a, b) => a - b);
}
