import { DIRECTIONS } from '../../core/directions.js';
import type { Bot } from '../../core/rules.js';
import { planMove } from '../../tiles/rules/lines.js';
import type { TileWorld } from '../../tiles/rules/world.js';
import { sliding } from './systems.js';

/** Plays the first legal move. */
export function createBot(): Bot<TileWorld> {
  return function* (world) {
    const move = DIRECTIONS.find((_, direction) => planMove(world, direction, sliding).length);
    yield;
    return move ?? null;
  };
}
