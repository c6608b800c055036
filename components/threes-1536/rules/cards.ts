import { indexes } from '../../core/grid.js';
import type { Sliding, TileWorld } from '../../tiles/rules/world.js';

export type ThreesWorld = TileWorld<{
  /**
   * How many 1s, 2s and 3s are still to be drawn. Drawing from counts is a shuffle, and
   * leaves nothing in the world that a player who counts cards could not know.
   */
  deck: number[];
  /** What the next card may be. Which bonus it is gets decided as it lands. */
  next: number[];
}>;

export const sliding: Sliding = { reach: 1, merges: (a, b) => (a < 3 ? a + b === 3 : a === b) };

/** Up to where a full board's score is still an exact number. */
export const VALUES = [1, 2, ...indexes(25).map((rank) => 3 * 2 ** rank)];

/** What a card adds to the score: 3^(k+1) for 3·2^k. */
export const pointsOf = (value: number): number => (value < 3 ? 0 : 3 * (pointsOf(value / 2) || 1));
