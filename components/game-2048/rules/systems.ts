import { below, pick } from '../../kit/rules.js';
import { place } from '../../tiles/rules/systems.js';
import { emptyCells, type Sliding, type TileWorld } from '../../tiles/rules/world.js';

export const sliding: Sliding = { reach: Infinity, merges: (a, b) => a === b };

export function score(world: TileWorld): void {
  for (const { type, value } of world.facts) if (type === 'merged') world.score += value!;
}

export function spawn(world: TileWorld): void {
  place(world, pick(world.random, emptyCells(world)), below(world.random, 10) ? 2 : 4);
}
