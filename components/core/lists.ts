// Reads a list of words, emoji, colours or pictures' addresses, as people type and paste one.
import { namesPicture } from './addresses.js';
import { composed, fail, unquoted } from './text.js';

const ADDRESS_START = /^(https?:\/\/|data:image\/|blob:|\.{0,2}\/)\S/i;
const EMOJI = /^[\p{ExtPict}\p{EComp}]+$/u;

const QUOTED = /["“][^"“”\n]*["”] *(?![^,\n])/;
const DATA = /data:[^,\n]*;base64,[^,\n]*|data:[^,\n]*,(.*?(\/|%2f)svg(>|%3e)|[^,\n]*)/;

/** What lies between two commas. An item in quotes, or a `data:` address, keeps its own. */
const PIECE = new RegExp(` *(${QUOTED.source}|${DATA.source})|[^,，、،\n]*`, 'iy');

/** Far more than any list has a use for. */
const MOST_PIECES = 200;

export const isPicture = (item: string): boolean => ADDRESS_START.test(item) || namesPicture(item);

/** Digits count as parts of an emoji, since a keycap begins with one. */
export const isEmoji = (item: string): boolean => EMOJI.test(item) && /[^\d#*]/.test(item);

let segmenter: Intl.Segmenter | undefined;

export const letters = (text: string): string[] =>
  [...(segmenter ??= new Intl.Segmenter()).segment(text)].map(({ segment }) => segment);

const count = (text: string, mark: string): number => text.split(mark, MOST_PIECES).length;

/** Whether a comma is inside a colour, an address or a number, and not between two items. */
function continues(item: string, next: string, spacedOut: boolean): boolean {
  if (/^[\w-]+\(/.test(item)) return count(item, '(') > count(item, ')');
  if (!/^(http|\.{0,2}\/)/i.test(item) || !ADDRESS_START.test(item)) {
    return spacedOut && /\d/.test(item.slice(-1)) && /^\d{3}\b/.test(next);
  }
  if (!/^[!-~]/.test(next) || ADDRESS_START.test(next)) return false;
  return !namesPicture(item) || (item.includes('?') && !namesPicture(next));
}

function splitAtCommas(text: string): string[] {
  const spacedOut = text.includes(', ') || (text.includes('\n') && !text.includes(',\n'));
  // A comma at the end of a line, or a blank line, is no empty item.
  const lines = text.split('\n').map((line) => line.trim().replace(/,$/, ''));
  const joined = lines.filter(Boolean).join('\n');
  const items: string[] = [];
  for (let at = 0, left = MOST_PIECES; at <= joined.length;) {
    if (!left--) fail('It has too many items.');
    PIECE.lastIndex = at;
    const [piece] = PIECE.exec(joined)!;
    const before = joined[at - 1] === ',' && items.at(-1)!.trimStart();
    if (before && continues(before, piece, spacedOut)) items.push(`${items.pop()},${piece}`);
    else items.push(piece);
    at += piece.length + 1;
  }
  return items;
}

/** The words of an item, if each `standsAlone` and none is the rest of a file's name. */
function splitAtSpaces(item: string, standsAlone: (word: string) => boolean): string[] {
  const words = (item.match(/(?:\([^()]*\)|[^\s(]+|\()+/g) ?? [])
    .slice(0, MOST_PIECES)
    .map(unquoted);
  const goesOn = (word: string, at: number): boolean =>
    ADDRESS_START.test(word) && !namesPicture(word) && /^\w(?!ttp)/.test(words[at + 1] ?? '');
  return words[1] && words.every(standsAlone) && !words.some(goesOn) ? words : [item];
}

function split(text: string, standsAlone: (word: string) => boolean): string[] {
  // A row of a spreadsheet.
  if (/[^,\s]\t/.test(text) && !text.includes('\n')) return text.split('\t');
  const parts = splitAtCommas(/[,\n]/.test(text) ? text : text.replaceAll(';', ','));
  const items = parts.flatMap((part) => splitAtSpaces(part, standsAlone));
  // Among other items, a run of emoji is one face.
  const run = items.length === 1 && isEmoji(items[0]) && standsAlone(items[0]);
  return run ? letters(items[0].slice(0, MOST_PIECES * 5)) : items;
}

/** Without the brackets or quotes around the whole, as against those around its first and last item. */
function unwrapped(given: string): string {
  const text = composed(given).replace(/\r\n?/g, '\n').trim();
  if (text[0] === '[' && text.endsWith(']') && /[,"]/.test(text)) return text.slice(1, -1);
  return /["”'’]( ?[,;\n\t]| ["“])/.test(text) ? text : unquoted(text);
}

/**
 * The items of an array, or of text. An empty one keeps its place. Spaces split
 * an item too, if each word `standsAlone`.
 */
export function readList(
  given: string | string[],
  standsAlone: (word: string) => boolean,
): string[] {
  const items = Array.isArray(given) ? given : split(unwrapped(given), standsAlone);
  const list = items.map((item) => unquoted(composed(item)).replace(/\s+/g, ' '));
  while (list.at(-1) === '') list.pop();
  return list;
}
