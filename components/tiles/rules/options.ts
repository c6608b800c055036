import { checkRectangle, isCellOf, isSized, toGridSize } from '../../core/grid.js';
import { goalScore, spawn } from '../../core/limits.js';
import { colours, faces, names } from '../../core/look-kinds.js';
import { seed } from '../../core/option-kinds.js';
import { MAX_TABLE_LENGTH, type Given } from '../../core/options.js';
import { readTable } from '../../core/table.js';
import { clip, fail, readInteger } from '../../core/text.js';
import { dimensions, gridSize, moves, time, type Option } from '../../kit/rules.js';
import { BLOCK, tilesOf, type TileOptions, type TileWorld } from './world.js';

/** `2.0` is one cell. A comma with no cell before it is kept, to be refused and not skipped. */
const splitCells = (row: string): string[] => row.match(/^,|, ?,|[.#]|[^\s,.#]+(\.0+\b)?/g) ?? [];
const readCell = (cell: string): number =>
  /^(#|-1)$/.test(cell) ? BLOCK : cell === '.' ? 0 : readInteger(cell || '0');
const writeCell = (value: number): string => (value === BLOCK ? '#' : `${value || '.'}`);

/** The values of a resolved `position`. */
export const readTiles = (position: string): number[][] =>
  position ? position.split('/').map((row) => row.split(' ').map(readCell)) : [];

type Read = Required<Omit<Given<TileOptions>, 'players'>>;

interface Shared {
  options: { [Name in keyof Read]: Option<Read[Name]> };
  settings: typeof settings;
  resolve(options: Read): TileOptions;
  isSound(world: TileWorld): boolean;
}

const settings = { tiles: faces, 'tile-names': names, 'tile-colors': colours };

/** The options of a tile game with these sides and tile values, and a goal for each board. */
export function tileOptions(
  [low, high]: [number, number],
  values: readonly number[],
  usualGoal: (cells: number) => number,
): Shared {
  const tiles = `${values.slice(0, 5).join(', ')} and so on up to ${values.at(-1)}`;

  const isCell = (cell: string): boolean => readCell(cell) <= 0 || values.includes(readCell(cell));

  const readPosition = (text: string): string =>
    readTable(text, {
      isCell,
      isEmpty: (cell) => readCell(cell) === 0,
      readLines: (lines) => lines.map((line) => splitCells(line.trim())).filter((row) => row[0]),
      write,
    });

  function write(rows: string[][]): string {
    const strange = rows.flat().find((cell) => !isCell(cell));
    if (strange) fail(`"${clip(strange)}" is not a tile.`);
    checkRectangle(rows, low, high);
    if (!rows.flat().some((cell) => readCell(cell) > 0)) fail('The board has no tile.');
    return rows.map((row) => row.map(readCell).map(writeCell).join(' ')).join('/');
  }

  return {
    options: {
      size: gridSize(low, high, [3, 4, 5]),
      seed,
      goal: {
        default: null,
        allowed: `a tile value: ${tiles}`,
        read: (text) => values.find((value) => value === readInteger(text)),
      },
      position: {
        default: null,
        allowed: `rows split by /, of tiles (${tiles}) split by spaces, with . for an empty cell and # for a blocked one`,
        kind: 'board',
        limit: MAX_TABLE_LENGTH,
        read: readPosition,
      },
      moves,
      time,
      'goal-score': goalScore,
      spawn,
    },
    settings,
    resolve(options) {
      const rows = readTiles(options.position ?? '');
      const size = rows[0] ? toGridSize(rows[0].length, rows.length) : options.size;
      const [width, height] = dimensions(size);
      const cells = width * height - rows.flat().filter((value) => value === BLOCK).length;
      return { ...options, size, goal: options.goal ?? usualGoal(cells) };
    },
    isSound: (world) =>
      isSized(world.resources, world.options.size) &&
      world.resources.blocks.every(isCellOf(world.resources)) &&
      tilesOf(world).every(({ cell, value }) => isCellOf(world.resources)(cell) && value >= 1),
  };
}
