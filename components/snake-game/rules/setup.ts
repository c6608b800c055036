import { create, destroy, dimensions, query, STEP_X, STEP_Y } from '../../kit/rules.js';
import { pathLengths } from './bot-paths.js';
import { scatterObstacles } from './obstacles.js';
import { judge, serveFood } from './systems.js';
import { drawnSnake, foodOf, snakesOf, type SnakeWorld } from './world.js';

const RIGHT = 1;
const LEFT = 3;

function hatch(world: SnakeWorld, head: number, direction: number): void {
  const stride = STEP_X[direction] + STEP_Y[direction] * world.resources.width;
  const body = [head - 2 * stride, head - stride, head];
  for (const cell of body) world.resources.blocked[cell] = 1;
  create(world, { body, direction, turns: [], ahead: head, alive: true, eaten: 0 });
}

export function resources({ size }: SnakeWorld['options']): SnakeWorld['resources'] {
  const [width, height] = dimensions(size);
  const blocked = Array<number>(width * height).fill(0);
  return { width, height, obstacles: [], sealed: [], blocked, winner: null };
}

function layOut(world: SnakeWorld): void {
  const { position, players } = world.options;
  const { width, height, blocked } = world.resources;

  if (position) {
    const cells = [...position.replaceAll('/', '')];
    const [direction, [, , [x, y]]] = drawnSnake(position.split('/'));
    hatch(world, y * width + x, direction);
    cells.forEach((mark, cell) => {
      if (mark === '*') create(world, { food: cell });
      if (mark !== '#') return;
      world.resources.obstacles.push(cell);
      blocked[cell] = 1;
    });
  } else {
    const head = Math.floor(height / (players + 1)) * width + Math.max(2, Math.floor(width / 4));
    hatch(world, head, RIGHT);
    // The second player's start is the first one's turned half round, so neither is favoured.
    if (players > 1) hatch(world, blocked.length - 1 - head, LEFT);
    scatterObstacles(world);
  }
}

/** Takes the cells that the snake cannot reach out of the game, with any food in them. */
function sealRooms(world: SnakeWorld): void {
  const { blocked, sealed } = world.resources;
  // Scattered obstacles never cut a cell off.
  if (!world.options.position) return;
  pathLengths(world, snakesOf(world)[0].body).forEach((steps, cell) => {
    if (!steps && !blocked[cell]) sealed.push(cell);
  });
  for (const cell of sealed) blocked[cell] = 1;
  for (const piece of query(world, 'food')) if (blocked[piece.food]) destroy(world, piece);
}

/** Where no more will come, the food that a `position` draws is all that there is. */
function serveFirstFood(world: SnakeWorld): void {
  if (world.options.spawn || !foodOf(world).length) serveFood(world);
}

export function setup(world: SnakeWorld): void {
  for (const stage of [layOut, sealRooms, serveFirstFood, judge]) stage(world);
}

/** Under the first rules, food fell anywhere. */
export function firstSetup(world: SnakeWorld): void {
  for (const stage of [layOut, serveFirstFood, judge]) stage(world);
}
