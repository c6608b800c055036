// Reads a prize's codes as owners have them: a column, a line, or a shop's whole export.
import Papa from 'papaparse';
import { clip, unfenced, unquoted, withoutInvisibles } from '../../components/core/text.js';
import { counted, refuse } from './refusal.js';

export const MOST_CODES = 100_000;
const LONGEST_CODE = 200;

const WORDS = 'codes?|coupons?|vouchers?|c[oó]digos?|cup[oó]n(es)?|gutschein(e|codes?)?';
/** Such as "Code", "Discount codes", "coupon_code" and "Code promo". */
const HEADING = new RegExp(
  `^(\\p{L}+[ _]){0,2}(promo|coupon|discount|rabatt)?(${WORDS})( [\\p{L} ]+)?:?$`,
  'iu',
);
/** The surest first. Some shops' exports have the code under a name or a title. */
const HEADINGS = [/^(\p{L}+[ _])?codes?$/iu, HEADING, /^(name|title|post_title)$/i];
const TOTAL = /^(grand )?(totals?|sum|summe|gesamt):?$/i;

const ADVICE = 'Put one code on each line, or write "code" above their column.';

const clean = (cell: string): string => unquoted(withoutInvisibles(cell));

function rowsOf(text: string): string[][] {
  const lines = unfenced(withoutInvisibles(text)).replace(/\r\n?/g, '\n');
  // In a table, only the strongest separator that is there is one.
  const divided = lines.split('\n').find((line) => line.trim() && /[\t;,]/.test(line));
  const delimiter = ['\t', ';'].find((each) => divided?.includes(each)) ?? ',';
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: '\n' });
  if (errors[0]) refuse('prize', `Line ${errors[0].row! + 1} of the codes has a stray quote.`);
  return data.map((row) => row.map(clean)).filter((row) => row.some(Boolean));
}

/** The column that a row names as that of the codes, or -1. */
function columnIn(row: string[] = []): number {
  const found = HEADINGS.map((heading) => row.findIndex((cell) => heading.test(cell)));
  return found.find((index) => index >= 0) ?? -1;
}

const isTitle = (row: string[]): boolean => row.filter(Boolean).length === 1 && /\s/.test(`${row}`);

function codesIn(rows: string[][]): string[] {
  // A report has a title above its table, and a total below it.
  const below = rows.findIndex((row) => !isTitle(row));
  const header = rows.slice(0, below + 1 || 1).findLastIndex((row) => columnIn(row) >= 0);
  if (header >= 0) {
    const column = columnIn(rows[header]);
    const codes = rows.slice(header + 1).map((row) => row[column]);
    return codes.filter((code, index) => code && !(index === codes.length - 1 && TOTAL.test(code)));
  }
  const filled = rows.map((row) => row.filter(Boolean));
  if (rows[1] && filled.some((row) => row[1])) {
    refuse('prize', `It is unclear which column has the codes. ${ADVICE}`);
  }
  const codes = filled.flat();
  if (!codes[1] && /\s/.test(codes[0] ?? '')) {
    refuse('prize', `It is unclear whether "${clip(codes[0])}" is one code or several. ${ADVICE}`);
  }
  return codes;
}

export function readCode(typed: string): string {
  const code = clean(typed);
  if (code && code.length <= LONGEST_CODE && !/[\p{Cc}\p{Cs}\ufffd]/u.test(code)) return code;
  const shown = clip(code.replace(/\p{C}/gu, '?'));
  return refuse(
    'prize',
    `A code is one line of 1 to ${LONGEST_CODE} characters, unlike "${shown}".`,
  );
}

/** In their order. Repeats are kept, so that the owner can be told of them. */
export function readCodes(text: string): string[] {
  const codes = codesIn(rowsOf(text));
  if (!codes[0]) refuse('prize', `There are no codes in this. ${ADVICE}`);
  if (codes.length > MOST_CODES) {
    refuse('prize', `There are too many codes: the limit is ${counted(MOST_CODES)} at a time.`);
  }
  // Their digits are gone for good, and every winner would get a code that no shop knows.
  const rounded = codes.find((code) => /^\d[.,]\d+E\+\d+$/i.test(code));
  if (rounded) {
    refuse('prize', `A spreadsheet has rounded a code to ${rounded}. Format their column as text.`);
  }
  return codes.map(readCode);
}
