import { indexes } from '../../core/grid.js';
import { lineTable, pack, type LineTable } from './line-table.js';
import { SLICE, type Position, type Search, type Strategy, type Supply } from './strategy.js';

// A board is two 32-bit halves, each holding two packed lines: `top` has the first two rows
// and `bottom` the last two. Transposed, `left` and `right` hold the columns in the same way.

const CACHE_BITS = 13;
/** Below every rating, and still a small integer in every engine. */
const NO_MOVE = -1e9;
const ONE_IN_EACH_CELL = 0x11111111;

/** Transposes both 2×2 blocks of a half. */
const flipBlocks = (half: number): number =>
  (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);

const firstTransposed = (first: number, second: number): number =>
  (flipBlocks(first) & 0xff00ff) | ((flipBlocks(second) & 0xff00ff) << 8);

const secondTransposed = (first: number, second: number): number =>
  ((flipBlocks(first) >>> 8) & 0xff00ff) | (flipBlocks(second) & 0xff00ff00);

const slideHalf = (slides: Int32Array, half: number): number =>
  (slides[half & 0xffff] & 0xffff) | (slides[half >>> 16] << 16);

const openInHalf = (slides: Int32Array, half: number): number =>
  (slides[half & 0xffff] >>> 16) | (slides[half >>> 16] & 0xffff0000);

const rateHalf = ({ ratings }: LineTable, half: number): number =>
  ratings[half & 0xffff] + ratings[half >>> 16];

/** A fast search of boards up to 4×4. A smaller one lies in the top left corner. */
export function* packedSearch(strategy: Strategy, position: Position): Generator<void, Search> {
  const { width, height } = position;
  const rows = yield* lineTable(strategy, width);
  const columns = yield* lineTable(strategy, height);
  const packBoard = (ranks: number[]): number[] => {
    const row = (y: number): number => pack(ranks.slice(y * width, (y + 1) * width));
    return indexes(2).map((half) => row(half * 2) | (row(half * 2 + 1) << 16));
  };
  const [startTop, startBottom] = packBoard(position.ranks);
  const [topCells, bottomCells] = packBoard(position.ranks.map(() => 1));
  /** Four numbers a slot: both halves of a board, what else its worth depends on, and that worth. */
  const cache = new Int32Array(4 << CACHE_BITS);
  let effort = 0;
  let pause = SLICE;

  function move(
    top: number,
    bottom: number,
    direction: number,
    depth: number,
    supply: Supply,
  ): number {
    const across = direction & 1;
    const along = across ? rows : columns;
    const slides = along.slides[((direction + 1) >> 1) & 1];
    const first = across ? top : firstTransposed(top, bottom);
    const second = across ? bottom : secondTransposed(top, bottom);
    const slidFirst = slideHalf(slides, first);
    const slidSecond = slideHalf(slides, second);
    if (slidFirst === first && slidSecond === second) return NO_MOVE;
    const crossFirst = firstTransposed(slidFirst, slidSecond);
    const crossSecond = secondTransposed(slidFirst, slidSecond);
    if (depth < 1) {
      const cross = across ? columns : rows;
      return (
        rateHalf(along, slidFirst) +
        rateHalf(along, slidSecond) +
        rateHalf(cross, crossFirst) +
        rateHalf(cross, crossSecond)
      );
    }
    const openFirst = openInHalf(slides, first);
    const openSecond = openInHalf(slides, second);
    const openTop = across ? openFirst : firstTransposed(openFirst, openSecond);
    const openBottom = across ? openSecond : secondTransposed(openFirst, openSecond);
    const open = (openTop & topCells) | ((openBottom & bottomCells) << 1);
    return land(
      across ? slidFirst : crossFirst,
      across ? slidSecond : crossSecond,
      open,
      depth,
      supply,
    );
  }

  /** The mean over new tiles. In `open`, bit 0 of a cell stands for `top` and bit 1 for `bottom`. */
  function land(top: number, bottom: number, open: number, depth: number, supply: Supply): number {
    const key = depth > 1 ? supply.key : supply.tilesKey;
    const context = open ^ Math.imul(key * 64 + depth, 0x9e3779b1);
    const hash = Math.imul(Math.imul(top, 0x85ebca6b) + bottom + context, 0xc2b2ae35);
    // The many shallow results have half the cache to themselves, so they evict no costly one.
    const slot = (hash >>> (33 - CACHE_BITS)) * 8 + (depth > 1 ? 4 : 0);
    if (cache[slot] === top && cache[slot + 1] === bottom && cache[slot + 2] === context) {
      return cache[slot + 3];
    }
    if (effort > pause) return 0;

    let total = 0;
    let cells = 0;
    for (; open; open &= open - 1, cells++) {
      const bit = open & -open;
      for (const tile of supply.tiles) {
        const nextTop = top | ((bit & ONE_IN_EACH_CELL) * tile.rank);
        const nextBottom = bottom | (((bit >> 1) & ONE_IN_EACH_CELL) * tile.rank);
        const left = depth - tile.depth;
        for (const sequel of supply.sequels) {
          let best = NO_MOVE;
          for (let reply = 0; reply < 4; reply++) {
            best = Math.max(best, move(nextTop, nextBottom, reply, left, sequel.supply));
          }
          effort += 4;
          // The last move is rated before its tile lands, so one sequel stands for all.
          total +=
            (best === NO_MOVE ? strategy.loss : best) *
            tile.chance *
            (left < 1 ? 1 : sequel.chance);
          if (left < 1) break;
        }
      }
    }
    if (depth > 1 && effort > pause) return 0;
    cache[slot] = top;
    cache[slot + 1] = bottom;
    cache[slot + 2] = context;
    cache[slot + 3] = total / cells;
    return cache[slot + 3];
  }

  return {
    effort: () => effort,
    // Recursive generators are slow. So the search drops what it is doing when its slice is
    // spent and later starts over, finding all that it had finished in the cache.
    *worthOf(direction, depth) {
      for (;;) {
        const worth = move(startTop, startBottom, direction, depth, position.supply);
        if (effort <= pause) return worth === NO_MOVE ? -Infinity : worth;
        pause = effort + SLICE;
        yield;
      }
    },
  };
}
