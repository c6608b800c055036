// Reads a board as it comes from a spreadsheet, a program's output or a drawing.
import { fail, unfenced } from './text.js';

type Rows = string[][];

/** What a game knows about its own cells. */
export interface CellKinds<Board = unknown> {
  isCell(text: string): boolean;
  /** It is the game's way to write an empty cell. */
  isEmpty(text: string): boolean;
  /** Reads lines whose cells no one sign sets apart. */
  readLines(lines: string[]): Rows;
  /** The board as the game writes it. It throws what is wrong with one that cannot be used. */
  write(rows: Rows): Board;
}

/** Padding one long row's many short neighbours would take time out of proportion to the text. */
const MAX_PADDED_CELLS = 20_000;

/** The largest board has 10,000 cells, each with a separator and in a drawing a corner. */
const MAX_SIGNS = 30_000;

export const isRectangle = (rows: Rows): boolean =>
  rows.every(({ length }) => length === rows[0].length);

const isSquare = (rows: Rows): boolean => rows.every(({ length }) => length === rows.length);

const hasCell = (row: string[]): boolean => row.some(Boolean);

/** The lines, without quotes, brackets or a drawn table's rules and sides. */
function linesOf(text: string, { isCell }: CellKinds): string[] {
  // In a list of lists, only the brackets end a row.
  const lines = (/\[\s*\[/.test(text) ? text.replace(/[\r\n]/g, ' ') : text)
    // In quotes, a comma is part of the number.
    .replace(/"([\d,.]+)"/g, (all, cell: string) => (isCell(cell) ? all.replaceAll(',', '.') : all))
    .replace(/(\d['’]\d)|["'`‘-‟«»′″[({]/g, '$1')
    .replace(/[\])}][ ,;]*/g, '\n')
    .replace(/[│┃║]/g, '|')
    .split(/\r\n|[/\n\r\u2028\u2029]/)
    .filter((line) => !/[-─━═]/.test(line) || /[^\s|:+─-╿-]/.test(line));
  const sided = lines.every((line) => /^(\|.*\|)?$/.test(line.trim()));
  return sided ? lines.map((line) => line.trim().slice(1, -1)) : lines;
}

/** The cells between a separator, unless it is there for something else, such as indenting. */
function splitBy(separator: string, lines: string[], { isCell }: CellKinds): Rows | undefined {
  // One line of cells between semicolons is a row to each, but between tabs it is a sheet's one row.
  const least = separator === '\t' ? 1 : 2;
  if (lines.filter((line) => line.includes(separator)).length < least) return undefined;
  const rows = lines.map((line) => line.split(separator).map((cell) => cell.trim()));
  const cells = rows.flat().filter(Boolean);
  const between = rows.some((row) => row.filter(Boolean).length > 1);
  // Between tabs a comma splits nothing, even where that leaves no cell.
  const tabbed = between && separator === '\t' && !cells.some((cell) => /\s|,$/.test(cell));
  if (tabbed && cells.some((cell) => /\d,\d/.test(cell))) return rows;
  // Alone on its line, `2,0` is two cells.
  const fits = (cell: string): boolean => isCell(cell) && (between || !cell.includes(','));
  return cells.every(fits) ? rows : undefined;
}

/** Whether a table's blanks are only a margin, an indent or padding, and not empty cells. */
function isPadded(rows: Rows, packed: Rows, separator: string, writesEmpty: boolean): boolean {
  const filled = rows.filter(hasCell);
  const tabs = separator === '\t';
  // Typed boards line up with extra tabs, and end their rows with a comma.
  const outside = filled.every((row, y) => row.join('\n').trim() === packed[y].join('\n'));
  const trailingCommas = separator === ',' && outside && rows.every(([first]) => first);
  if (!isRectangle(packed) || !(writesEmpty ? outside || tabs : trailingCommas)) return false;
  if (!isRectangle(rows)) return true;
  const linedUp = filled.every((row) => row.every((cell, x) => !cell === !filled[0][x]));
  const squaresIt = isSquare(rows) && !isSquare(packed);
  return linedUp && !(squaresIt && (tabs || !writesEmpty));
}

/** Of a table with and without its blank edge, the one that is a board. If both are, only their author knows. */
function either(edge: string, readings: Rows[], { write }: CellKinds): Rows {
  const [usable = readings[1], other] = readings.filter((rows) => {
    try {
      return write(rows);
    } catch {
      return false;
    }
  });
  if (other) fail(`The ${edge} is blank. Remove it, or put a . in it if it is part of the board.`);
  return usable;
}

const columnsOf = (rows: Rows, start: number, end?: number): Rows =>
  rows.map((row) => row.slice(start, end));

const isBlank = (rows: Rows): boolean => !rows.some(hasCell);

/** A square with blanks outside it may owe them to a page's indent, a header or a spreadsheet. */
function withoutBlankEdge(
  rows: Rows,
  separator: string,
  onItsOwnLines: boolean,
  kinds: CellKinds,
): Rows {
  if (isSquare(rows)) return rows;
  const [{ length: width }] = rows;
  const extra = width - rows.length;
  const orElse = (edge: string, trimmed: Rows): Rows => either(edge, [rows, trimmed], kinds);
  if (separator === '|' && extra === -1 && !hasCell(rows[0])) return rows.slice(1);
  if (separator === '\t' && isBlank(columnsOf(rows, 0, 1))) {
    const indented = extra > 0 && isBlank(columnsOf(rows, 0, extra));
    if (indented && onItsOwnLines) return columnsOf(rows, extra);
    if (indented || onItsOwnLines)
      return orElse('first column', columnsOf(rows, indented ? extra : 1));
  }
  if (extra < 0 && isBlank(rows.slice(width))) return orElse('last row', rows.slice(0, width));
  if (extra === 1 && isBlank(columnsOf(rows, -1)))
    return orElse('last column', columnsOf(rows, 0, -1));
  return rows;
}

function settleBlanks(lines: Rows, separator: string, kinds: CellKinds): Rows {
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const rows = lines.filter((row) => hasCell(row) || row.length === width);
  const packed = rows.filter(hasCell).map((row) => row.filter(Boolean));
  const writesEmpty = packed.flat().some(kinds.isEmpty);
  if (packed[0] && isPadded(rows, packed, separator, writesEmpty)) return packed;
  if (writesEmpty) return rows;
  if (isRectangle(rows)) return withoutBlankEdge(rows, separator, lines[0].length === 1, kinds);

  // A stray tab ends some of the lines.
  const least = rows.reduce((fewest, { length }) => Math.min(fewest, length), width);
  if (rows[0].length === least && isBlank(columnsOf(rows, least))) return columnsOf(rows, 0, least);

  // Editors trim the tabs that end a line. A short first row or a gap may have lost more.
  const span = lines.indexOf(rows.at(-1)!) - lines.indexOf(rows[0]) + 1;
  const trimmed = separator === '\t' && rows[0].length === width && span === rows.length;
  if (!trimmed || width * rows.length > MAX_PADDED_CELLS) return rows;
  const padded = rows.map((row) => [...row, ...Array<string>(width - row.length).fill('')]);
  return withoutBlankEdge(padded, separator, false, kinds);
}

/** The board in a text, as the game writes it. It gets a blank cell as empty text. */
export function readTable<Board>(text: string, kinds: CellKinds<Board>): Board {
  const hasTooMany = (sign: RegExp): boolean =>
    text.split(sign, MAX_SIGNS + 2).length > MAX_SIGNS + 1;
  if (hasTooMany(/[^\s"'|│─-]/) || hasTooMany(/[\t|/\n]/)) fail('The board is too large.');
  const lines = linesOf(unfenced(text), kinds);
  const rowLines = lines.flatMap((line) => line.split(';'));
  for (const separator of '\t|;,') {
    const rows = splitBy(separator, separator === ';' ? lines : rowLines, kinds);
    if (rows) return kinds.write(settleBlanks(rows, separator, kinds));
  }
  return kinds.write(kinds.readLines(rowLines));
}
