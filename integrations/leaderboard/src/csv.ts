import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { findList, readLines } from './database/moderation.js';
import type { Queries } from './database/tables.js';

const COLUMNS = 'line name score day posted state player list game board rules'.split(' ');
const PAGE = 1000;

// The mark tells Excel the encoding, and a name that starts like a formula is kept as text.
const FORMAT = { columns: COLUMNS, record_delimiter: 'windows', escape_formulas: true } as const;

async function* pages(queries: Queries, list?: string): AsyncGenerator<Buffer> {
  const all = await queries.selectFrom('lists').selectAll().execute();
  const lists = new Map(all.map((each) => [each.id, each]));
  yield Buffer.from(stringify([], { ...FORMAT, header: true, bom: true }));
  for (let before: number | undefined; ; await setImmediate()) {
    const lines = await readLines(queries, { list, order: 'newest', before, limit: PAGE });
    if (!lines.length) return;
    const records = lines.map((line) => ({
      ...lists.get(line.list),
      ...line,
      posted: new Date(line.posted).toISOString(),
    }));
    // Quoted, so that a spreadsheet that splits at semicolons finds no cell inside a name.
    yield Buffer.from(stringify(records, { ...FORMAT, quoted_string: true }));
    before = lines.at(-1)!.line;
  }
}

/** Every line of one list or of all, newest first. Other requests are served between its pages. */
export async function exportLines(queries: Queries, list?: string): Promise<Readable> {
  if (list) await findList(queries, list);
  return Readable.from(pages(queries, list), { objectMode: false });
}
