// Cuts a spreadsheet's text into rows of cells, and finds its header.
import Papa from 'papaparse';
import { fail, unfenced, withoutInvisibles } from '../../../components/core/text.js';
import { readDate } from '../timetable.js';
import { namesIn, USUAL_COLUMNS } from './columns.js';
import { LONGEST_SHEET, TOO_LONG } from './limits.js';

export interface Row {
  /** As the spreadsheet counts, blank rows included. */
  number: number;
  cells: string[];
}

export interface Table {
  /** The setting in each column, or nothing. */
  names: string[];
  header?: Row;
  /** What stands above the header, such as a title. */
  above: Row[];
  rows: Row[];
}

const DELIMITERS = ['\t', ';', ','];

/** The delimiter and the header are looked for within these. */
const FIRST_ROWS = 30;
const FIRST_COLUMNS = 100;

export const isFilled = (cell = ''): boolean => /\S/.test(cell);

/** An unclear one counts, so that it is refused as a date and not for its place. */
const isDate = (cell: string): boolean =>
  cell.length < 60 && (!!readDate(cell) || /^\s*\d{1,4}([/.-])\d\d?\1\d{1,4}\s*$/.test(cell));

const namesOf = (cells: string[]): string[] => namesIn(cells.slice(0, FIRST_COLUMNS));

const nameCount = (cells: string[]): number => namesOf(cells).filter(Boolean).length;

/** A board may hold any of them, so the right one is that which sets dates and headings apart. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: FIRST_ROWS });
    const rows = data.map((cells) => cells.slice(0, FIRST_COLUMNS));
    const known = rows.reduce((sum, row) => sum + nameCount(row) + row.filter(isDate).length, 0);
    return known || rows.filter(({ length }) => length > 1).length / (FIRST_ROWS + 1);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

function rowsOf(given: string): Row[] {
  if (given.length > LONGEST_SHEET) fail(TOO_LONG);
  if (given.includes('\0')) fail('This is not text. Save the sheet as CSV, or copy its cells.');
  const text = unfenced(withoutInvisibles(given).replace(/\r+\n?/g, '\n'));
  const delimiter = delimiterOf(text.trim());
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (errors[0]) fail(`Row ${errors[0].row! + 1}: A cell's quotes do not close at its end.`);
  return data.flatMap((cells, index) => (cells.some(isFilled) ? { number: index + 1, cells } : []));
}

/** Throws an error that says why, if the text is no table. */
export function readCells(text: string): Table {
  const rows = rowsOf(text);
  const top = rows.slice(0, FIRST_ROWS).map(({ cells }) => cells.slice(0, FIRST_COLUMNS));
  const counts = top.map((cells) => (cells.some(isDate) ? 0 : nameCount(cells)));
  // One word alone may be a puzzle's heading, unless it is in the first row.
  const at = counts.some((count) => count > 1)
    ? counts.findIndex((count) => count > 1)
    : counts[0]
      ? 0
      : -1;
  if (at < 0) {
    const start = top.map((cells) => cells.findIndex(isDate)).find((column) => column >= 0) ?? 0;
    return { names: [...Array<string>(start).fill(''), ...USUAL_COLUMNS], above: [], rows };
  }
  const header = rows[at];
  const written = header.cells.join();
  const names = namesOf(header.cells);
  // Its heading may be in any words, such as "Publish on".
  const dated =
    top[at + 1]?.findIndex((cell, column) => names[column] === '' && isDate(cell)) ?? -1;
  if (dated >= 0 && !names.includes('date')) names[dated] = 'date';
  return {
    names,
    header,
    above: rows.slice(0, at),
    // Sheets that are pasted one after another each bring their header.
    rows: rows.slice(at + 1).filter(({ cells }) => cells.join() !== written),
  };
}
