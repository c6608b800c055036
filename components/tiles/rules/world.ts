import { indexes } from '../../core/grid.js';
import {
  dimensions,
  query,
  type GridSize,
  type Options,
  type With,
  type World,
} from '../../kit/rules.js';

export interface TileOptions extends Options {
  readonly size: GridSize;
  readonly goal: number;
  readonly position: string | null;
  readonly spawn: boolean;
}

export interface TileComponents {
  /** `y * width + x`. */
  cell: number;
  value: number;
}

export type Tile = With<TileComponents, 'cell' | 'value'>;

export interface TileResources {
  width: number;
  height: number;
  /** The cells that nothing enters. */
  blocks: number[];
  /** The latest move, as an index in `DIRECTIONS`. */
  direction: number;
}

export type TileWorld<Resources = object> = World<
  TileComponents,
  TileResources & Resources,
  TileOptions
>;

/** The part of a world that says where the tiles are. */
export type Table = Pick<TileWorld, 'entities' | 'resources'>;

/** What tells the tile games apart when a line moves. */
export interface Sliding {
  /** How many cells a tile may travel in one move. */
  reach: number;
  merges(a: number, b: number): boolean;
}

export interface TileState {
  /** Rows from the top, with 0 for an empty cell and -1 for a blocked one. */
  board: number[][];
}

export const BLOCK = -1;

export function tileResources({ size }: TileOptions): TileResources {
  const [width, height] = dimensions(size);
  return { width, height, blocks: [], direction: 0 };
}

export const tilesOf = (table: Table): Tile[] => query(table, 'value') as Tile[];

/** The value in each cell, with 0 for an empty one and `BLOCK` for a blocked one. */
export function valuesOf(table: Table): number[] {
  const values = Array<number>(table.resources.width * table.resources.height).fill(0);
  for (const cell of table.resources.blocks) values[cell] = BLOCK;
  for (const { cell, value } of tilesOf(table)) values[cell] = value;
  return values;
}

export function emptyCells(table: Table): number[] {
  const values = valuesOf(table);
  return indexes(values.length).filter((cell) => !values[cell]);
}

export function topValue(table: Table): number {
  return Math.max(0, ...tilesOf(table).map((tile) => tile.value));
}

export function boardOf(table: Table): number[][] {
  const { width, height } = table.resources;
  const values = valuesOf(table);
  return indexes(height).map((y) => values.slice(y * width, (y + 1) * width));
}
