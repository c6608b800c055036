import { indexes } from '../../../components/core/grid.js';

/** Rows of cells, each as a `position` writes it. It need not be a board that the game accepts. */
export type Board = readonly (readonly string[])[];

export type Point = readonly [x: number, y: number];

export const EMPTY = '.';
export const SOLID = '#';

/** The cells of a row in which each is one sign. */
export const signsIn = (row: string): string[] => [...row.replace(/[\s,]/g, '')];

export const sidesOf = (board: Board): Point => [board[0].length, board.length];

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** Cuts or pads at the right and the bottom. */
export const resized = (board: Board, [width, height]: Point): Board =>
  indexes(height).map((y) => indexes(width).map((x) => board[y]?.[x] || EMPTY));

export const withMark = (board: Board, [x, y]: Point, mark: string): Board =>
  board.with(y, board[y].with(x, mark));

/** The cells from one to another, so that a quick stroke leaves no gaps. */
export function line([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  const along = (from: number, to: number, step: number): number =>
    from + Math.round(((to - from) * step) / (steps || 1));
  return indexes(steps + 1).map((step) => [along(fromX, toX, step), along(fromY, toY, step)]);
}
