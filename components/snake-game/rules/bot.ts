import { DIRECTIONS } from '../../core/directions.js';
import type { Bot, Visible } from '../../core/rules.js';
import { circuitOf } from './bot-circuit.js';
import {
  foodOf,
  headOf,
  neighbour,
  snakesOf,
  type Field,
  type Snake,
  type SnakeWorld,
} from './world.js';

/** Past this share of the board, the gaps that shortcuts leave cost more steps than they save. */
const SHORTCUT_SHARE = 0.5;

const around = (field: Field, cell: number): number[] =>
  DIRECTIONS.map((_, direction) => neighbour(field, cell, direction));

/** The first of the cells that cost least. */
const cheapest = (cells: number[], cost: (cell: number) => number): number =>
  cells.sort((a, b) => cost(a) - cost(b))[0];

/** For each cell, how many cells lie on the shortest free path from `start`, or 0 with no path. */
function pathLengths(field: Field, start: number): Uint16Array {
  const { blocked } = field.resources;
  const lengths = new Uint16Array(blocked.length);
  const queue = [start];
  lengths[start] = 1;
  for (const cell of queue) {
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(field, cell, direction);
      if (blocked[next] !== 0 || lengths[next]) continue;
      lengths[next] = lengths[cell] + 1;
      queue.push(next);
    }
  }
  return lengths;
}

/** The cell to enter next, if any is open. */
function chooseCell(world: Visible<SnakeWorld>, snake: Snake, circuit: number[]): number {
  const { blocked, obstacles } = world.resources;
  const { goal, players } = world.options;
  const { body } = snake;
  const [tail] = body;
  const head = headOf(snake);
  const food = foodOf(world)!;
  const target = world.reachedGoal || goal === 'full' ? blocked.length - obstacles.length : goal;
  const open = around(world, head).filter((cell) => blocked[cell] === 0 || cell === tail);
  if (players < 2 && body.length + 1 >= target && open.includes(food)) return food;

  const lap = circuit[0] + 1;
  const ahead = (cell: number, from = head): number => (circuit[cell] - circuit[from] + lap) % lap;
  const needed = world.reachedGoal ? body.length * 2 : target;
  const usesCircuit = players < 2 && !obstacles.length && needed > lap / 2;
  // A body that lies in the circuit's order has only free cells between its head and its tail.
  if (
    usesCircuit &&
    body.reduce((sum, cell, i) => sum + (i && ahead(cell, body[i - 1])), 0) < lap
  ) {
    const reach = body.length < lap * SHORTCUT_SHARE ? Math.min(ahead(food), ahead(tail) - 1) : 1;
    const onward = open.filter((cell) => cell === tail || ahead(cell) < ahead(tail));
    const near = onward.filter((cell) => ahead(cell) && ahead(cell) <= Math.max(1, reach));
    if (near.length) return cheapest(near, (cell) => (cell === food ? -lap : -ahead(cell)));
  }

  const contested = snakesOf(world).flatMap((other) =>
    other === snake ? [] : around(world, headOf(other)),
  );
  const toTail = pathLengths(world, tail);
  // A snake that can reach its tail can follow it for ever.
  const safe = open.filter((cell) => toTail[cell] && !contested.includes(cell));
  if (!safe.length) {
    return cheapest(open, (cell) => {
      const room = pathLengths(world, cell).filter(Boolean).length;
      return -(contested.includes(cell) ? room / 4 : room);
    });
  }
  const toFood = pathLengths(world, food);
  const wanted = cheapest(open, usesCircuit ? ahead : (cell) => toFood[cell] || lap);
  if (safe.includes(wanted) && (usesCircuit || toFood[wanted])) return wanted;
  return cheapest(safe, (cell) => -toTail[cell]);
}

export function createBot(): Bot<SnakeWorld> {
  let circuit: number[];
  return function* (world, player) {
    const snake = snakesOf(world)[player - 1];
    circuit ??= circuitOf(world.resources.width, world.resources.height);
    const way = around(world, headOf(snake)).indexOf(chooseCell(world, snake, circuit));
    // While turns are queued, a new one would be made from a cell that was not looked at.
    const action = DIRECTIONS[snake.turns.at(-1) ?? (way < 0 ? snake.direction : way)];
    yield;
    return action;
  };
}
