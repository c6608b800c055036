import { dimensions } from '../../core/grid.js';
import { create } from '../../core/world.js';
import { scatterObstacles } from './obstacles.js';
import { judge, serveFood } from './systems.js';
import type { SnakeWorld } from './world.js';

const RIGHT = 1;
const LEFT = 3;

function hatch(world: SnakeWorld, head: number, direction: number): void {
  const back = direction === RIGHT ? -1 : 1;
  const body = [head + 2 * back, head + back, head];
  for (const cell of body) world.resources.blocked[cell] = 1;
  create(world, { body, direction, turns: [], ahead: head, alive: true, eaten: 0 });
}

export function setup(world: SnakeWorld): void {
  const { size, position, players } = world.options;
  const [width, height] = dimensions(size);
  const blocked = Array<number>(width * height).fill(0);
  world.resources = { width, height, obstacles: [], blocked, winner: null };

  if (position) {
    const cells = [...position.replaceAll('/', '')];
    hatch(world, cells.indexOf('S'), RIGHT);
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
  serveFood(world);
  judge(world);
}
