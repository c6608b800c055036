import { DIRECTIONS, type Direction, type Thought, type Visible } from '../../kit/rules.js';
import { MAX_PACKED_RANK, MAX_PACKED_SIDE } from './line-table.js';
import { packedSearch } from './packed-search.js';
import { plainSearch } from './plain-search.js';
import { plan } from './plan.js';
import type { Strategy, Supply } from './strategy.js';
import { valuesOf, type TileWorld } from './world.js';

const MAX_DEPTH = 12;
/** One more move of depth can cost a hundred times as much. Past this many budgets it is dropped. */
const MAX_OVERRUN = 12;
/** In so many last moves of a limit, the bot takes what it can score. */
const CLOSING_MOVES = 3;

/** Searches ever deeper until the budget is spent, so crowded boards get the longest look. */
export function* chooseMove(
  strategy: Strategy,
  world: Visible<TileWorld>,
  supply: Supply,
): Thought<Direction> {
  const { budget, values } = strategy;
  const { width, height, blocks } = world.resources;
  const { spawn, moves: limit } = world.options;
  const ranks = valuesOf(world).map((value) => values.indexOf(value));
  // With few moves or no new tiles, there is no use in merely staying alive.
  if (!spawn || limit) {
    const lastMoves = !!limit && limit - world.step <= CLOSING_MOVES;
    const { move, wins } = yield* plan(strategy, world, ranks);
    if (wins || !spawn || (move && lastMoves)) return move;
  }

  const position = { width, height, blocks, ranks, supply };
  const small = Math.max(width, height) <= MAX_PACKED_SIDE;
  const packs = small && !blocks.length && Math.max(...ranks) <= MAX_PACKED_RANK;
  const search = packs ? yield* packedSearch(strategy, position) : plainSearch(strategy, position);

  let moves = DIRECTIONS.map((action, direction) => ({ action, direction, worth: 0 }));
  for (let depth = 0; depth <= MAX_DEPTH && moves[1] && search.effort() < budget; depth++) {
    for (const move of moves) {
      const work = search.worthOf(move.direction, depth);
      let slice;
      while (!(slice = work.next()).done) {
        if (search.effort() > budget * MAX_OVERRUN) return moves[0].action;
        yield;
      }
      move.worth = slice.value;
    }
    moves = moves.filter(({ worth }) => worth > -Infinity).sort((a, b) => b.worth - a.worth);
  }
  return moves[0]?.action ?? null;
}
