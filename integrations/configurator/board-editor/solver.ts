// Finds a tile puzzle's shortest win, breadth first, by playing the game's own rules.
import { DIRECTIONS, type Direction } from '../../../components/core/directions.js';
import { Game } from '../../../components/core/game.js';
import type { Rules } from '../../../components/core/rules.js';
import {
  tileResources,
  tilesOf,
  valuesOf,
  type TileOptions,
  type TileWorld,
} from '../../../components/tiles/rules/world.js';

export type Verdict = readonly Direction[] | 'impossible' | 'too large';

/** How many characters of positions are kept. It bounds the time as well as the memory. */
const ROOM = 8_000_000;

/**
 * Writes as text all that decides how a game goes on, and reads it back. The same tiles with
 * another random state or another deck are another position.
 */
function packing(start: TileWorld): [(world: TileWorld) => string, (text: string) => TileWorld] {
  const layout = tileResources(start.options);
  const supplies = Object.keys(start.resources).filter((name) => !(name in layout));

  function pack(world: TileWorld): string {
    const resources: Record<string, unknown> = { ...world.resources };
    const supply = supplies.map((name) => resources[name]);
    const random = world.options.spawn ? world.random : [];
    return JSON.stringify([valuesOf(world), world.score, random, supply]);
  }

  function unpack(text: string): TileWorld {
    const [values, score, random, supply]: [number[], number, number[], unknown[]] =
      JSON.parse(text);
    const entities: TileWorld['entities'] = [];
    values.forEach((value, cell) => value > 0 && entities.push({ id: cell, cell, value }));
    const resources = { ...start.resources };
    supplies.forEach((name, index) => Reflect.set(resources, name, supply[index]));
    return { ...start, entities, nextId: values.length, resources, score, random, facts: [] };
  }

  return [pack, unpack];
}

/** Merging keeps the sum of the tiles, so with no new ones it is the most that one can become. */
function fallsShort(world: TileWorld): boolean {
  const { spawn, goal, 'goal-score': goalScore } = world.options;
  return !spawn && !goalScore && tilesOf(world).reduce((sum, { value }) => sum + value, 0) < goal;
}

/** Such a game has no one answer. */
export const isLeftToChance = ({ seed, spawn, position }: TileOptions): boolean =>
  (seed === 'random' || seed === 'daily') && !(position && !spawn);

/** Yields after each position. It takes no account of `time`. */
export function* solve(rules: Rules, options: TileOptions, room = ROOM): Generator<void, Verdict> {
  const start = new Game(rules, options).world as TileWorld;
  if (start.over || fallsShort(start)) return 'impossible';
  const [pack, unpack] = packing(start);
  // A set is walked in the order of adding, so it is also the queue.
  const positions = new Set([pack(start)]);
  /** For each position after the first, in order: the one before it times four, plus the move. */
  const ways = [0];
  const movesBy = (way: number): Direction[] => {
    const moves: Direction[] = [];
    for (; ; way = ways[way >> 2]) {
      moves.push(DIRECTIONS[way & 3]);
      if (way < 4) return moves.reverse();
    }
  };

  let [index, step, nextDepthAt] = [0, 0, 0];
  for (const position of positions) {
    if (index === nextDepthAt) [step, nextDepthAt] = [step + 1, positions.size];
    for (const [move, direction] of DIRECTIONS.entries()) {
      const world = unpack(position);
      if (!rules.act(world, direction, 1, 0)) continue;
      world.step = step;
      for (const system of rules.systems) system(world);
      if (world.reachedGoal) return movesBy(index * 4 + move);
      if (world.over || step === options.moves) continue;
      const next = pack(world);
      if (positions.size === positions.add(next).size) continue;
      ways.push(index * 4 + move);
      if ((room -= next.length) < 0) return 'too large';
    }
    index++;
    yield;
  }
  return 'impossible';
}
