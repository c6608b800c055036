// What the editor needs to know about a game, and how it reads a board with that.
import type { CSSResult } from 'lit';
import { readOptions, type Problem } from '../../../components/core/options.js';
import type { Rules } from '../../../components/core/rules.js';
import { readTable } from '../../../components/core/table.js';
import { EMPTY, resized, type Board, type Point } from './board.js';

export interface Piece {
  /** As a `position` writes it. */
  mark: string;
  name: string;
  /** The classes that draw it. */
  look: string;
  /** What is written on it, or a picture's address. */
  face?: string;
  /** A board has one, so a stroke carries it along and leaves no trail. */
  single?: boolean;
}

type Range = readonly [fewest: number, most: number];

/** What sides a board may have, and how the game's `size` tells of them. */
export interface Shape {
  /** Of columns, and of rows. */
  ranges: readonly [Range, Range];
  sidesAt(size: unknown): Point;
  /** Undefined if only a drawn board can have these sides. */
  sizeOf(sides: Point): string | undefined;
}

export interface PieceSet extends Shape {
  rules: Rules;
  /** The game's own colours. */
  styles?: CSSResult;
  /** It is run along, from the first column to the last, and a column is a yard. */
  isCourse?: boolean;
  /** In the order of the palette, without the empty cell. */
  pieces: readonly Piece[];
  /** Between the cells of a row. */
  separator: string;
  /** Tells how to place pieces by key. */
  keys: string;
  /** A row's cells, as they were typed. */
  split(row: string): string[];
  /** The mark for a cell that was typed in lower case. */
  markOf(typed: string): string;
  /** What there is before anything is drawn. */
  fresh(sides: Point): Board;
  place(board: Board, at: Point, mark: string): Board;
  /** What the game will add to empty cells. */
  implied?(board: Board): [Point, Piece][];
  /** The game's reason for refusing a board, in the words of the palette. */
  reword?(cause: string): string;
}

export interface Reading {
  /** Missing if the text is larger than any board. */
  board?: Board;
  /** Why the game cannot use it. */
  fault?: string;
}

export const NO_PIECE: Piece = { mark: EMPTY, name: 'Empty', look: '' };

export const columnName = ({ isCourse }: PieceSet): string => (isCourse ? 'yard' : 'column');

export const pieceOf = ({ pieces }: PieceSet, mark: string): Piece | undefined =>
  mark === EMPTY ? NO_PIECE : pieces.find((piece) => piece.mark === mark);

export const writeBoard = ({ separator }: PieceSet, board: Board): string =>
  board.map((row) => row.join(separator)).join('\n');

/** Short rows are filled up and strange cells are kept, so that drawing on it loses nothing. */
function readUnfinished(set: PieceSet, text: string): Board | undefined {
  const [[leastWide, widest], [leastHigh, highest]] = set.ranges;
  let rows: string[][];
  try {
    rows = readTable(text.normalize('NFKC').toLowerCase(), {
      isCell: (cell) => !!pieceOf(set, set.markOf(cell)),
      isEmpty: (cell) => set.markOf(cell) === EMPTY,
      readLines: (lines) => lines.map(set.split).filter(({ length }) => length),
      write: (cells) => cells,
    });
  } catch {
    return undefined;
  }
  const width = rows.reduce((most, { length }) => Math.max(most, length), leastWide);
  if (width > widest || rows.length > highest) return undefined;
  const marks = rows.map((row) => row.map(set.markOf));
  return resized(marks, [width, Math.max(leastHigh, rows.length)]);
}

export function readBoard(set: PieceSet, text: string): Reading {
  const option = set.rules.options.position;
  const problems: Problem[] = [];
  const { position } = readOptions<{ position: string | null }>(
    { position: option },
    { position: text },
    problems,
  );
  if (position) return { board: position.split('/').map(set.split) };
  const cause = /" cannot be used\. (.*) Allowed: /s.exec(problems[0]?.message ?? '')?.[1] ?? '';
  return { board: readUnfinished(set, text), fault: set.reword?.(cause) ?? cause };
}
