// All that a visitor has earned on a site, as text for a link. `docs/formats.md` describes it.
import { BitReader, BitWriter } from '../../core/bits.js';
import { checksum } from '../../core/hash.js';
import { fail } from '../../core/text.js';
import { Drawer } from '../../page/storage/drawer.js';
import { PREFIX, RESULTS, storedKeys } from '../../page/storage/keys.js';
import { merge, openBook, type Book } from '../../results/book.js';
import { Archive } from './archive.js';
import { rulesIn } from './earlier.js';

/** A pack's progress, or the visitor on a leaderboard. */
interface Entry {
  won?: string[];
  opened?: string[];
}

/** By the name of each book's rules, and by each other entry's key. */
export type Luggage = Record<string, Book | Entry | undefined>;

/** It stands where a recording has its format and its game, so links treat the two alike. */
export const MARK = '1.progress.';

/** In bytes: four times what a site's games may keep. */
const LARGEST = 2_000_000;

const OTHER = /^(levels:|player:http)/;

const drawerAt = (name: string): Drawer<Entry> => new Drawer(name, (entry: Entry) => entry);
const archiveOf = (name: string): Archive => new Archive(name, () => true);

function through(data: BlobPart, coder: GenericTransformStream): Response {
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform: (chunk, out) =>
      out.enqueue((size += chunk.length) > LARGEST ? fail('It is damaged.') : chunk),
  });
  return new Response(new Blob([data]).stream().pipeThrough(coder).pipeThrough(limit));
}

export async function pack(): Promise<string> {
  const luggage: Luggage = {};
  for (const key of storedKeys()) {
    const name = key.slice(PREFIX.length);
    const rules = name.split(RESULTS)[1]?.replaceAll('&', ' ') ?? rulesIn(key);
    if (rules) luggage[rules] = archiveOf(rules).book;
    else if (OTHER.test(name)) luggage[name] = drawerAt(name).read();
  }
  const bytes = await through(JSON.stringify(luggage), new CompressionStream('gzip')).arrayBuffer();
  const writer = new BitWriter();
  for (const byte of new Uint8Array(bytes)) writer.bits(byte, 8);
  const text = MARK + writer.finish();
  return `${text}.${checksum(text)}`;
}

/** Throws unless the text is whole, and each of its books too. */
export async function unpack(text: string): Promise<Luggage> {
  const [, , data, sum] = text.split('.');
  if (data.length > LARGEST || checksum(MARK + data) !== sum) fail('It is damaged.');
  const reader = new BitReader(data);
  const bytes = new Uint8Array((data.length * 6) >> 3).map(() => reader.bits(8));
  const luggage: Luggage = await through(bytes, new DecompressionStream('gzip')).json();
  for (const name in luggage) if (!OTHER.test(name)) openBook(luggage[name] as Book);
  return luggage;
}

/** This browser's own player and its place in a pack stay. False if there was no room. */
function takeEntry(name: string, theirs: Entry): boolean {
  const drawer = drawerAt(name);
  const own = drawer.read() ?? theirs;
  const both = (list: keyof Entry): string[] | undefined =>
    own[list] && [...new Set(own[list].concat(theirs[list] ?? []))];
  return drawer.write({ ...own, won: both('won'), opened: both('opened') });
}

/** Adds it to what this browser has. False if some of it found no room. */
export function takeIn(luggage: Luggage): boolean {
  const stored = Object.entries(luggage).map(([name, theirs]) =>
    OTHER.test(name)
      ? takeEntry(name, theirs as Entry)
      : archiveOf(name).change((book) => merge(book, theirs as Book), true),
  );
  // The page's other games, packs and lists hear of it as they would of another tab's writing.
  const keys = storedKeys();
  for (const key of keys)
    dispatchEvent(new StorageEvent('storage', { key, newValue: localStorage[key] }));
  // Storage that is blocked refuses nothing, and has no keys.
  return !stored.includes(false) && keys.length >= stored.length;
}
