import type { Strategy } from './strategy.js';

/** A line of ranks after a move toward its first cell, by the rule of `planMove`. */
export function slideLine(line: number[], { sliding, values }: Strategy): number[] {
  const slid = line.map(() => 0);
  let free = 0;
  let partner = 0;
  line.forEach((rank, place) => {
    if (!rank) return;
    if (partner && place - free < sliding.reach && sliding.merges(values[partner], values[rank])) {
      slid[free - 1] = Math.max(partner, rank) + 1;
      partner = 0;
    } else {
      free = Math.max(free, place - sliding.reach);
      slid[free++] = partner = rank;
    }
  });
  return slid;
}

/**
 * Makes a `rate` for lines. The first three arguments give a figure for each rank.
 * @param worth What a cell adds. Falling with rank, it rewards room and merging.
 * @param height Where a tile stands. A line pays for the lesser of its climbs and its descents.
 * @param pairing What a tile adds for the nearest tile before it, and whether the two touch.
 */
export function lineRating(
  worth: number[],
  height: number[],
  pairing: (rank: number, previous: number, touching: boolean) => number,
): Strategy['rate'] {
  return (line) => {
    let total = 0;
    let climbs = 0;
    let descents = 0;
    let previous = 0;
    line.forEach((rank, place) => {
      const beside = place ? line[place - 1] : rank;
      const rise = height[rank] - height[beside];
      if (rise > 0) climbs += rise;
      else descents -= rise;
      total += worth[rank];
      if (rank && previous) total += pairing(rank, previous, beside > 0);
      previous = rank || previous;
    });
    // Whole numbers hide the last digits of `**`, on which engines may differ.
    return Math.round(total - Math.min(climbs, descents));
  };
}
