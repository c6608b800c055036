import { isCellOf, isSized } from '../../core/grid.js';
import {
  query,
  STEP_X,
  STEP_Y,
  type GridSize,
  type Options,
  type With,
  type World,
} from '../../kit/rules.js';

export interface SnakeOptions extends Options {
  readonly size: GridSize;
  readonly goal: number | 'full';
  readonly position: string | null;
  readonly walls: 'solid' | 'wrap';
  readonly obstacles: number;
  readonly players: number;
  readonly acceleration: number;
  readonly spawn: boolean;
  readonly apples: number;
}

/** A cell is the number `y * width + x`, and a direction is an index in `DIRECTIONS`. */
export interface SnakeComponents {
  /** The cells of a snake, tail first, so that a step is a push and a shift. */
  body: number[];
  direction: number;
  /** Turns that wait for a step each. */
  turns: number[];
  /** The cell that the head is about to enter, or `OUTSIDE`. */
  ahead: number;
  alive: boolean;
  eaten: number;
  /** The cell of a piece of food. */
  food: number;
}

export type Snake = With<SnakeComponents, Exclude<keyof SnakeComponents, 'food'>>;

export type Winner = 1 | 2 | 'draw' | null;

export interface SnakeResources {
  width: number;
  height: number;
  obstacles: number[];
  /** Open cells that obstacles cut off from the snake. */
  sealed: number[];
  /** 1 for each obstacle, sealed cell and cell of a body, so that a step costs the same at any length. */
  blocked: number[];
  winner: Winner;
}

export type SnakeWorld = World<SnakeComponents, SnakeResources, SnakeOptions>;

/** The part of a world that says what is where. */
export type Field = Pick<SnakeWorld, 'entities' | 'resources' | 'options'>;

export const OUTSIDE = -1;
export const START_LENGTH = 3;
export const POINTS_PER_FOOD = 5;

/** In player order. */
export const snakesOf = (field: Field): Snake[] => query(field, 'body') as Snake[];

/** The cell of each piece of food, oldest first. */
export const foodOf = (field: Field): number[] => query(field, 'food').map(({ food }) => food);

/** A head in a `position`, by the direction that it faces. */
export const HEADS = '^Sv<';

/** The snake that a `position` draws: its direction, and its cells as `[x, y]`, tail first. */
export function drawnSnake(rows: string[]): [direction: number, body: number[][]] {
  const cells = [...rows.join('')];
  const head = cells.findIndex((mark) => HEADS.includes(mark));
  const direction = HEADS.indexOf(cells[head]);
  const [x, y] = [head % rows[0].length, Math.floor(head / rows[0].length)];
  const behind = (steps: number): number[] => [
    x - STEP_X[direction] * steps,
    y - STEP_Y[direction] * steps,
  ];
  return [direction, [2, 1, 0].map(behind)];
}

/** How many cells a snake could fill. */
export const spaceOf = ({ resources: { blocked, obstacles, sealed } }: Field): number =>
  blocked.length - obstacles.length - sealed.length;

export const headOf = ({ body }: Snake): number => body[body.length - 1];

export function isSound(world: SnakeWorld): boolean {
  const { options, resources } = world;
  const { width, height, blocked, obstacles } = resources;
  const snakes = snakesOf(world);
  return (
    isSized(resources, options.size) &&
    blocked.length === width * height &&
    snakes.length === options.players &&
    snakes.every(
      ({ body, direction, turns }) =>
        body.length >= START_LENGTH && [direction, ...turns].every((way) => way in STEP_X),
    ) &&
    (world.over || foodOf(world).length > 0) &&
    [...foodOf(world), ...obstacles, ...snakes.flatMap(({ body }) => body)].every(
      isCellOf(resources),
    )
  );
}

/** The next cell in a direction: across the edge if walls wrap, else `OUTSIDE` there. */
export function neighbour({ resources, options }: Field, cell: number, direction: number): number {
  const { width, height } = resources;
  const x = (cell % width) + STEP_X[direction];
  const y = Math.floor(cell / width) + STEP_Y[direction];
  if (options.walls === 'solid' && (x < 0 || y < 0 || x === width || y === height)) return OUTSIDE;
  return ((y + height) % height) * width + ((x + width) % width);
}
