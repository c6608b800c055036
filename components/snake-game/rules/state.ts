import { DIRECTIONS, type Direction } from '../../kit/rules.js';
import { foodOf, POINTS_PER_FOOD, snakesOf, type SnakeWorld, type Winner } from './world.js';

export type Point = readonly [x: number, y: number];

export interface SnakeState {
  width: number;
  height: number;
  /** One for each player. A body lists its head first. */
  snakes: { body: readonly Point[]; direction: Direction; alive: boolean; score: number }[];
  /** The first of `apples`. */
  food: Point | null;
  apples: readonly Point[];
  obstacles: readonly Point[];
  winner: Winner;
}

/** Each world's points are made once, so that a snapshot of a long snake allocates one array. */
const knownPoints = new WeakMap<SnakeWorld, Point[]>();

export function snapshot(world: SnakeWorld): SnakeState {
  const { width, height, obstacles, winner } = world.resources;
  const points = knownPoints.get(world) ?? Array<Point>(width * height);
  knownPoints.set(world, points);
  const point = (cell: number): Point =>
    (points[cell] ??= Object.freeze([cell % width, Math.floor(cell / width)] as const));
  const apples = foodOf(world).map(point);
  return {
    width,
    height,
    snakes: snakesOf(world).map(({ body, direction, alive, eaten }) => ({
      body: Object.freeze(body.map(point).reverse()),
      direction: DIRECTIONS[direction],
      alive,
      score: eaten * POINTS_PER_FOOD,
    })),
    food: apples[0] ?? null,
    apples,
    obstacles: Object.freeze(obstacles.map(point)),
    winner,
  };
}
