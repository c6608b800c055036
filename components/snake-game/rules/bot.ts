import { DIRECTIONS } from '../../core/directions.js';
import type { Bot } from '../../core/rules.js';
import { headOf, neighbour, snakesOf, type SnakeWorld } from './world.js';

/** Takes the first way that is free. */
export function createBot(): Bot<SnakeWorld> {
  return function* (world, player) {
    const head = headOf(snakesOf(world)[player - 1]);
    const way = DIRECTIONS.find((_, d) => world.resources.blocked[neighbour(world, head, d)] === 0);
    yield;
    return way ?? null;
  };
}
