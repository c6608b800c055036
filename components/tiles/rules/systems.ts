import {
  create,
  destroy,
  DIRECTIONS,
  end,
  reachGoal,
  type Direction,
  type Fact,
  type System,
} from '../../kit/rules.js';
import { planMove } from './lines.js';
import { readTiles } from './options.js';
import { BLOCK, tilesOf, type Sliding, type Tile, type TileWorld } from './world.js';

export function place(world: TileWorld, cell: number, value: number): void {
  world.facts.push({ type: 'spawned', id: create(world, { cell, value }).id, value });
}

/** Lays out the `position` option. False if there is none. */
export function placePosition(world: TileWorld): boolean {
  const { position } = world.options;
  readTiles(position ?? '')
    .flat()
    .forEach((value, cell) => {
      if (value === BLOCK) world.resources.blocks.push(cell);
      else if (value) place(world, cell, value);
    });
  return !!position;
}

/** A system that brings new tiles, and so does not run under `spawn="off"`. */
export const supplying =
  <W extends TileWorld>(system: System<W>): System<W> =>
  (world) =>
    world.options.spawn && system(world);

/** Accepts a direction if it would move anything. */
export function aim(sliding: Sliding): (world: TileWorld, action: Direction) => boolean {
  return (world, action) => {
    const direction = DIRECTIONS.indexOf(action);
    const moves = planMove(world, direction, sliding).length > 0;
    if (moves) world.resources.direction = direction;
    return moves;
  };
}

/** Moves the tiles. A `slid` fact's value is the trailing edge of the tile's line. */
export function slide(sliding: Sliding): System<TileWorld> {
  return (world) => {
    for (const { tile, to, edge } of planMove(world, world.resources.direction, sliding)) {
      tile.cell = to;
      world.facts.push({ type: 'slid', id: tile.id, value: edge });
    }
  };
}

/** Joins tiles that share a cell. An `absorbed` fact's value is the cell where one vanished. */
export function merge(world: TileWorld): void {
  const tileAt: Tile[] = [];
  for (const tile of tilesOf(world)) {
    const keeper = (tileAt[tile.cell] ??= tile);
    if (keeper === tile) continue;
    destroy(world, tile);
    keeper.value += tile.value;
    world.facts.push(
      { type: 'absorbed', id: tile.id, value: tile.cell },
      { type: 'merged', id: keeper.id, value: keeper.value },
    );
  }
}

/** A move wins by making a tile, so a starting board that holds the goal is still a game. */
export function judge(sliding: Sliding): System<TileWorld> {
  return (world) => {
    const { width, height, blocks } = world.resources;
    const { goal, 'goal-score': goalScore } = world.options;
    const madeGoal = ({ type, value }: Fact): boolean =>
      (type === 'merged' || type === 'spawned') && value! >= goal;
    const atGoal = goalScore ? world.score >= goalScore : world.facts.some(madeGoal);
    if (atGoal && world.step) reachGoal(world);
    // With no blocks, an empty cell always leaves a move.
    const tight = blocks.length || tilesOf(world).length === width * height;
    if (tight && DIRECTIONS.every((_, way) => !planMove(world, way, sliding).length)) end(world);
  };
}
