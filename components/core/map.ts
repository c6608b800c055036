// Reads a board whose every cell is one sign, with `.` for an empty one.
import { isRectangle, readTable } from './table.js';
import { clip, fail } from './text.js';

/** Spaces only set cells apart, unless the map needs them as floor to be a rectangle. */
function readLines(lines: string[]): string[][] {
  const cellsOf = (rows: string[]): string[][] => rows.map((row) => [...row]);
  const packed = cellsOf(lines.map((line) => line.replace(/[\s,]/g, '')).filter(Boolean));
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const drawn = lines.filter((line) => line.trim() || line.length === width);
  const readings = [cellsOf(drawn.map((line) => line.trim())), cellsOf(drawn)];
  if (lines.some((line) => line.includes('.'))) readings.unshift(packed);
  return readings.find(isRectangle) ?? readings[0];
}

/** `write` is given rows of nothing but `signs`, and throws what else is wrong with them. */
export const readMap = (text: string, signs: RegExp, write: (rows: string[][]) => string): string =>
  readTable(text, {
    isCell: (cell) => signs.test(cell),
    isEmpty: (cell) => cell === '.',
    readLines,
    write(cells) {
      const rows = cells.map((row) => row.map((cell) => cell.trim() || '.'));
      const others = rows.flat().filter((cell) => !signs.test(cell));
      // One wrong cell keeps a sheet from being split, which leaves its separators among the cells.
      const strange = others.find((cell) => !/^[,|]$/.test(cell)) ?? others[0];
      return strange ? fail(`"${clip(strange.toUpperCase())}" is not a cell.`) : write(rows);
    },
  });
