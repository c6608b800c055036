import { indexes } from '../../core/grid.js';
import { slideLine } from './rank-lines.js';
import type { Strategy } from './strategy.js';

/** A packed line gives each cell four bits, the first cell lowest. */
export const MAX_PACKED_RANK = 15;
export const MAX_PACKED_SIDE = 4;

/** Everything about each packed line of one length, indexed by the line. */
export interface LineTable {
  ratings: Int32Array;
  /**
   * For a move toward the first cell, then toward the last: the line that results in the low
   * half, and in the high half a line with a 1 in each cell where a new tile may land.
   */
  slides: Int32Array[];
  /** How many lines are done, so that any search can carry on where another stopped. */
  filled: number;
}

/** Shared by all the games on a page. */
const knownTables = new Map<Strategy, LineTable[]>();

export const pack = (line: number[]): number =>
  line.reduce(
    (packed, rank, place) => packed | (Math.min(rank, MAX_PACKED_RANK) << (place * 4)),
    0,
  );

export function* lineTable(strategy: Strategy, length: number): Generator<void, LineTable> {
  const size = 16 ** length;
  const places = indexes(length);
  const tables = knownTables.get(strategy) ?? [];
  knownTables.set(strategy, tables);
  const table = (tables[length] ??= {
    ratings: new Int32Array(size),
    slides: [new Int32Array(size), new Int32Array(size)],
    filled: 0,
  });
  while (table.filled < size) {
    const packed = table.filled++;
    const line = places.map((place) => (packed >> (place * 4)) & 15);
    const slid = slideLine(line, strategy);
    const moved = pack(slid) !== packed;
    const open = slid.map((rank, place) => +strategy.isOpen(rank, moved && place === length - 1));
    table.ratings[packed] = strategy.rate(line);
    table.slides[0][packed] = pack(slid) | (pack(open) << 16);
    table.slides[1][pack(line.reverse())] = pack(slid.reverse()) | (pack(open.reverse()) << 16);
    if (packed % 512 === 0) yield;
  }
  return table;
}
