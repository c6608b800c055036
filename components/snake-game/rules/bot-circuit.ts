import { indexes } from '../../core/grid.js';

/**
 * Numbers the cells along a closed path through an empty board. The path winds down the rows
 * and comes back up the first column. With an odd height it takes the last two rows together.
 *
 * No closed path covers a board with two odd sides. There the bottom left corner shares its
 * number with the cell diagonally next to it, and each lap visits one of the two.
 */
export function circuitOf(width: number, height: number): number[] {
  const length = width * height - ((width * height) % 2);
  const plainRows = height - (height % 2) * 2;
  return indexes(width * height).map((cell) => {
    const x = cell % width;
    const y = (cell - x) / width;
    const fromRight = width - 1 - x;
    if (!x) return length - 1 - y;
    if (y < plainRows) return y * (width - 1) + (y % 2 ? fromRight : x - 1);
    return plainRows * (width - 1) + fromRight * 2 + ((y - plainRows + fromRight) % 2);
  });
}
