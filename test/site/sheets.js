// A spreadsheet's rows, as an editor would have them.

/** A puzzle for each day from 1 January 2028, which is a leap year. No two have the same board. */
export function yearOfRows(length = 366) {
  return Array.from({ length }, (_, day) => {
    const cells = Array(16).fill('.');
    [cells[day % 4], cells[4 + (day % 11)]] = [8, 8];
    cells[15] = 2 ** (4 + (day % 9));
    const board = [0, 4, 8, 12].map((at) => cells.slice(at, at + 4).join(' ')).join('/');
    const date = new Date(Date.UTC(2028, 0, day + 1)).toISOString().slice(0, 10);
    return [date, board, 16, 4];
  });
}

export const asTsv = (rows) => rows.map((cells) => cells.join('\t')).join('\n');
