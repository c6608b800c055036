import { indexes } from '../../core/grid.js';
import { ownRules } from '../../kit/own-rules.js';
import { DIRECTIONS, FOUR_WAYS } from '../../kit/rules.js';
import { tileOptions } from '../../tiles/rules/options.js';
import { aim, judge, merge, placePosition, slide, supplying } from '../../tiles/rules/systems.js';
import { boardOf, tileResources, type TileState, type TileWorld } from '../../tiles/rules/world.js';
import { createBot } from './bot.js';
import { score, sliding, spawn } from './systems.js';

export type Game2048State = TileState;

export const VALUES = indexes(30).map((rank) => 2 ** (rank + 1));

export const rules = ownRules({
  tag: 'game-2048',
  version: 1,
  // Without a lucky 4 at the very end, n cells hold no tile above 2^n.
  ...tileOptions([2, 16], VALUES, (cells) => 2 ** Math.min(cells, 11)),
  actions: DIRECTIONS,
  controls: FOUR_WAYS,
  resources: tileResources,
  setup(world: TileWorld) {
    if (!placePosition(world)) indexes(2).forEach(() => spawn(world));
    judge(sliding)(world);
  },
  act: aim(sliding),
  systems: [slide(sliding), merge, score, supplying(spawn), judge(sliding)],
  snapshot: (world): Game2048State => ({ board: boardOf(world) }),
  createBot,
});
