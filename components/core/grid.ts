import { integer, size } from './option-kinds.js';
import type { Option } from './options.js';
import { fail } from './text.js';

/** The cells a side of a square board, or `COLSxROWS`. */
export type GridSize = number | `${number}x${number}`;

export const toGridSize = (width: number, height: number): GridSize =>
  width === height ? width : `${width}x${height}`;

export function dimensions(gridSize: GridSize): [width: number, height: number] {
  const [width, height = width] = `${gridSize}`.split('x').map(Number);
  return [width, height];
}

interface Sides {
  width: number;
  height: number;
}

export const isSized = ({ width, height }: Sides, gridSize: GridSize): boolean =>
  toGridSize(width, height) === gridSize;

/** Whether a value is one of `indexes(count)`. */
export const isIndex = (value: number | undefined, count: number): boolean =>
  Number.isInteger(value) && value! >= 0 && value! < count;

/** Tells whether a value numbers a cell, row by row. */
export const isCellOf =
  ({ width, height }: Sides) =>
  (cell?: number): boolean =>
    isIndex(cell, width * height);

/** `0, 1, … count - 1`. */
export const indexes = (count: number): number[] => [...Array(count).keys()];

export function gridSize(low: number, high: number, presets: readonly number[]): Option<GridSize> {
  const side = integer(low, high, low);
  const read = (text: string): GridSize | undefined => {
    const sides = text.split(/[x×✕*\n]|by/).map((part) => side.read(part.trim(), part) ?? 0);
    const usable = sides.length < 3 && sides.every(Boolean);
    return usable ? toGridSize(sides[0], sides[1] ?? sides[0]) : undefined;
  };
  const allowed = `N or COLSxROWS with ${low} to ${high} cells a side`;
  return size({ ...side, kind: 'grid', allowed, read }, presets);
}

/** Fails unless the rows of a `position` make a rectangle with sides in the range. */
export function checkRectangle(
  rows: readonly ArrayLike<unknown>[],
  low: number,
  high: number,
): void {
  const width = rows[0]?.length ?? 0;
  rows.forEach(({ length }, y) => {
    if (length !== width) fail(`Row ${y + 1} has ${length} cells, but row 1 has ${width}.`);
  });
  if (Math.min(width, rows.length) < low || Math.max(width, rows.length) > high) {
    fail(`The board is ${width}x${rows.length}, but a side needs ${low} to ${high} cells.`);
  }
}
