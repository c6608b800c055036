// Usage: npm run bench:readers
// Times each reader on many kinds of repetitive text, and prints the slowest kind at each length.
import { cpus } from 'node:os';
import { configure } from '../../components/cabinet/attributes.js';
import { inspect } from '../../components/engine.js';
import { runner, snake, tiles } from '../cabinet/support.js';
import { forge } from '../core/forge.js';
import { busyRecording, PIECES, repeated } from '../engine/long-inputs.js';

/** The fastest of three runs, as the others also time the compiler and the collector. */
function time(read, text) {
  const once = () => {
    const start = performance.now();
    read(text);
    return performance.now() - start;
  };
  return Math.min(once(), once(), once());
}

/** Each piece alone, with a letter that spoils it at the end, and after a long first line. */
const texts = (length) =>
  PIECES.flatMap((piece) => [
    repeated(piece, length),
    `${repeated(piece, length - 1)}q`,
    repeated('2\t', length / 2) + repeated(piece, Math.floor(length / 2)),
  ]);

const lists = (length) => [
  ...texts(length),
  ...['(', 'a(', 'a(,', '/a,', 'data:,', '"a', '"  ', '☕', '☕ ', 'a.png?', '\u200d'].map(
    (piece) => repeated(piece, length),
  ),
];

const attributes = (rules, names) => (text) =>
  configure(rules, Object.fromEntries(names.map((name) => [name, text])));

function readLink(link) {
  try {
    inspect(link);
  } catch {
    // Most of them are refused.
  }
}

const links = (length) => [
  ...PIECES.map((piece) => `#arcade=${repeated(piece, length - 8)}`),
  ...PIECES.map((piece) => repeated(piece, length)),
];

const inRecording = (length) =>
  ['9', '\u0301\u0316', 'é'].flatMap((piece) =>
    ['seed', 'acceleration'].map((name) =>
      forge('snake-game', { options: { [name]: `${repeated(piece, length - 1)}q` } }),
    ),
  );

const READERS = [
  ...['acceleration', 'size', 'goal', 'seed', 'without'].map((name) => [
    name,
    50_000,
    attributes(snake, [name]),
    texts,
  ]),
  ['win-link', 50_000, attributes(tiles, ['win-link']), texts],
  ...['tiles', 'tile-colors'].map((name) => [name, 200_000, attributes(tiles, [name]), lists]),
  ['position of tiles', 200_000, attributes(tiles, ['position']), texts],
  ['position of Snake', 200_000, attributes(snake, ['position']), texts],
  ['position of the runner', 200_000, attributes(runner, ['position']), texts],
  ['a link, as pasted', 2_000_000, readLink, links],
  ['an option in a link', 50_000, readLink, inRecording],
  ['a recording, all inputs', 1_000_000, readLink, (length) => [busyRecording(length, 1000)]],
  ['a recording, one step', 1_000_000, readLink, (length) => [busyRecording(length, Infinity)]],
];

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
const rows = READERS.map(([reader, limit, read, make]) => {
  const slowest = (length) => Math.max(...make(length).map((text) => time(read, text)));
  const [tenth, half, whole, past] = [limit / 10, limit / 2, limit, limit * 1.01].map(slowest);
  const ms = (value) => +value.toPrecision(2);
  return {
    reader,
    limit,
    'a tenth, ms': ms(tenth),
    'half, ms': ms(half),
    'the limit, ms': ms(whole),
    'past it, ms': ms(past),
  };
});
console.table(rows);
