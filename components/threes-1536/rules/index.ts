import { ownRules } from '../../kit/own-rules.js';
import { DIRECTIONS, FOUR_WAYS, take } from '../../kit/rules.js';
import { tileOptions } from '../../tiles/rules/options.js';
import {
  aim,
  judge,
  merge,
  place,
  placePosition,
  slide,
  supplying,
} from '../../tiles/rules/systems.js';
import { boardOf, emptyCells, tileResources, type TileState } from '../../tiles/rules/world.js';
import { createBot } from './bot.js';
import { sliding, VALUES, type ThreesWorld } from './cards.js';
import { draw, drawFromDeck, score, spawn } from './systems.js';

export interface ThreesState extends TileState {
  /** What the next card may be. Empty under `spawn="off"`. */
  next: number[];
}

/** Fills nine cells in sixteen. */
function deal(world: ThreesWorld): void {
  const cells = emptyCells(world);
  for (let left = Math.round((cells.length * 9) / 16); left--;) {
    place(world, take(world.random, cells), drawFromDeck(world));
  }
}

export const rules = ownRules({
  tag: 'threes-1536',
  version: 1,
  // 96 on nine cells, 384 on twelve and 1536 from fifteen up.
  ...tileOptions([3, 8], VALUES, (cells) => 3 * 2 ** Math.min(Math.floor((cells * 3) / 5), 9)),
  actions: DIRECTIONS,
  controls: { ...FOUR_WAYS, previewed: true },
  resources: (options): ThreesWorld['resources'] => ({
    ...tileResources(options),
    deck: [4, 4, 4],
    next: [],
  }),
  setup(world: ThreesWorld) {
    if (!placePosition(world)) deal(world);
    for (const system of [supplying(draw), score, judge(sliding)]) system(world);
  },
  act: aim(sliding),
  systems: [slide(sliding), merge, supplying(spawn), supplying(draw), score, judge(sliding)],
  snapshot: (world): ThreesState => ({ board: boardOf(world), next: [...world.resources.next] }),
  createBot,
});
