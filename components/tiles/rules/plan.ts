import { DIRECTIONS, type Direction, type Visible } from '../../kit/rules.js';
import { linesOf } from './lines.js';
import { slideLine } from './rank-lines.js';
import type { Strategy } from './strategy.js';
import type { TileWorld } from './world.js';

/** How many cells' worth of boards are looked at, with no new tiles and with them. */
const EXACT_BUDGET = 400_000;
const ROUGH_BUDGET = 8000;

export interface Plan {
  /** The first move of the shortest win, or else of the way to the best score that was seen. */
  move: Direction | null;
  wins: boolean;
}

/** Searches breadth first as if no new tile came, which is exact under `spawn="off"`. */
export function* plan(
  strategy: Strategy,
  world: Visible<TileWorld>,
  ranks: number[],
): Generator<void, Plan> {
  const { options, step, score, reachedGoal } = world;
  const { goal, 'goal-score': goalScore, moves, spawn } = options;
  const { values, points } = strategy;
  const lines = DIRECTIONS.map((_, direction) => linesOf(world.resources, direction));
  const depth = moves ? moves - step : Infinity;
  const worth = (board: number[], least = 1): number =>
    board.reduce((sum, rank) => sum + (values[rank] >= least ? points(rank) : 0), 0);
  const [before, atGoal] = [worth(ranks), worth(ranks, goal)];

  const seen = new Set([`${ranks}`]);
  const queue = [{ board: ranks, length: 0, first: -1 }];
  let best = { gain: 0, first: -1 };
  for (const [index, { board, length, first }] of queue.entries()) {
    if (length === depth || seen.size * ranks.length > (spawn ? ROUGH_BUDGET : EXACT_BUDGET)) break;
    if (index % 32 === 31) yield;
    for (const [direction, each] of lines.entries()) {
      const after = [...board];
      for (const cells of each) {
        const line = cells.map((cell) => board[cell]);
        slideLine(line, strategy).forEach((rank, place) => (after[cells[place]] = rank));
      }
      if (seen.size === seen.add(`${after}`).size) continue;
      const next = { board: after, length: length + 1, first: length ? first : direction };
      const gain = worth(after) - before;
      const wins = goalScore ? score + gain >= goalScore : worth(after, goal) > atGoal;
      if (wins && !reachedGoal) return { move: DIRECTIONS[next.first], wins };
      if (gain > best.gain) best = { gain, first: next.first };
      queue.push(next);
    }
  }
  return { move: DIRECTIONS[best.first] ?? null, wins: false };
}
