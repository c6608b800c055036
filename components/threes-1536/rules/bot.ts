import { indexes } from '../../core/grid.js';
import type { Bot, Direction } from '../../kit/rules.js';
import { lineRating } from '../../tiles/rules/rank-lines.js';
import { chooseMove } from '../../tiles/rules/search.js';
import type { Strategy, Supply } from '../../tiles/rules/strategy.js';
import { sliding, type ThreesWorld } from './cards.js';

/** Past any tile that can be made from the largest `position`. */
const RANKS = indexes(54);

export const strategy: Strategy = {
  sliding,
  values: RANKS.map((rank) => (rank < 3 ? rank : 3 * 2 ** (rank - 3))),
  points: (rank) => (rank < 3 ? 0 : 3 ** (rank - 2)),
  isOpen: (_, isTrailingEdge) => isTrailingEdge,
  // The weights are the tuned ones of Robert Xiao's threes-ai.
  rate: lineRating(
    RANKS.map((rank) => (rank ? -128 * rank ** 0.7 : 674)),
    RANKS.map((rank) => 48 * rank ** 2.56),
    (rank, previous, touching) =>
      rank === previous ? 508 : touching && rank + previous === 3 ? 945 : 0,
  ),
  loss: -1_600_000,
  budget: 12_000,
};

const knownSequels: Supply['sequels'][] = [];

/**
 * The supply with these ranks announced and these counts of 1s, 2s and 3s still to be drawn.
 * It leaves out bonus cards that are not yet announced: they are rare, and there are many kinds.
 */
function supplyOf(next: number[], deck: number[]): Supply {
  const counts = deck.some(Boolean) ? deck : [4, 4, 4];
  const deckKey = counts[0] * 25 + counts[1] * 5 + counts[2];
  let sequels = knownSequels[deckKey];
  if (!sequels) {
    // Noted before it is filled, because drawing a whole deck leads back here.
    sequels = knownSequels[deckKey] = [];
    counts.forEach((count, card) => {
      if (!count) return;
      const rest = counts.map((left, other) => left - +(other === card));
      const chance = count / (counts[0] + counts[1] + counts[2]);
      sequels.push({ supply: supplyOf([card + 1], rest), chance });
    });
  }
  const tiles = next.map((rank) => ({ rank, chance: 1 / next.length, depth: 1 }));
  return { tilesKey: next[0], key: next[0] * 125 + deckKey, tiles, sequels };
}

export const createBot = (): Bot<ThreesWorld, Direction> => (world) => {
  const { next, deck } = world.resources;
  const ranks = next.map((value) => strategy.values.indexOf(value));
  return chooseMove(strategy, world, supplyOf(ranks, deck));
};
