import { indexes } from '../../core/grid.js';
import type { Bot, Direction } from '../../kit/rules.js';
import { lineRating } from '../../tiles/rules/rank-lines.js';
import { chooseMove } from '../../tiles/rules/search.js';
import type { Strategy, Supply } from '../../tiles/rules/strategy.js';
import type { TileWorld } from '../../tiles/rules/world.js';
import { sliding } from './systems.js';

/** Up to the largest tile that is still an exact number. */
const RANKS = indexes(54);

export const strategy: Strategy = {
  sliding,
  values: RANKS.map((rank) => rank && 2 ** rank),
  points: (rank) => (rank - 1) * 2 ** rank,
  isOpen: (rank) => !rank,
  // The weights are those of Robert Xiao's 2048-ai.
  rate: lineRating(
    RANKS.map((rank) => (rank ? -11 * rank ** 3.5 : 270)),
    RANKS.map((rank) => 47 * rank ** 4),
    (rank, previous) => (rank === previous ? 1400 : 0),
  ),
  loss: -4_000_000,
  budget: 12_000,
};

const supply: Supply = {
  tilesKey: 0,
  key: 0,
  tiles: [
    { rank: 1, chance: 0.9, depth: 1 },
    { rank: 2, chance: 0.1, depth: 2 },
  ],
  sequels: [],
};
supply.sequels.push({ supply, chance: 1 });

export const createBot = (): Bot<TileWorld, Direction> => (world) =>
  chooseMove(strategy, world, supply);
