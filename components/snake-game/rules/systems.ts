import { timeLeft } from '../../core/limits.js';
import { below, create, destroy, end, query, reachGoal } from '../../kit/rules.js';
import {
  foodOf,
  headOf,
  neighbour,
  OUTSIDE,
  POINTS_PER_FOOD,
  snakesOf,
  spaceOf,
  type Snake,
  type SnakeWorld,
} from './world.js';

export function steer(world: SnakeWorld): void {
  for (const snake of snakesOf(world)) {
    snake.direction = snake.turns.shift() ?? snake.direction;
    snake.ahead = neighbour(world, headOf(snake), snake.direction);
  }
}

/** Stops each snake that would hit something. The cell that a tail is leaving is free. */
export function collide(world: SnakeWorld): void {
  const snakes = snakesOf(world);
  const food = foodOf(world);
  const leaves = (snake: Snake, cell: number): boolean =>
    snake.alive && !food.includes(snake.ahead) && snake.body[0] === cell;
  const hits = (snake: Snake, { ahead } = snake): boolean =>
    ahead === OUTSIDE ||
    snakes.some((other) => other !== snake && other.ahead === ahead) ||
    (!!world.resources.blocked[ahead] && !snakes.some((other) => leaves(other, ahead)));
  // A stopped snake's tail stays where it is, which may stop the other one in turn.
  for (let crashed; (crashed = snakes.find((snake) => snake.alive && hits(snake)));) {
    crashed.alive = false;
    world.facts.push({ type: 'crashed', id: crashed.id });
  }
}

/** Moves the snakes. An `advanced` fact's value is the cell that the tail left, if any. */
export function advance(world: SnakeWorld): void {
  const { blocked } = world.resources;
  const food = foodOf(world);
  const moving = snakesOf(world).filter((snake) => snake.alive);
  for (const { id, body, ahead } of moving) {
    const left = food.includes(ahead) ? undefined : body.shift();
    if (left !== undefined) blocked[left] = 0;
    world.facts.push({ type: 'advanced', id, value: left });
  }
  for (const { body, ahead } of moving) {
    body.push(ahead);
    blocked[ahead] = 1;
  }
}

export function eat(world: SnakeWorld): void {
  for (const piece of query(world, 'food')) {
    const snake = snakesOf(world).find((eater) => headOf(eater) === piece.food);
    if (!snake) continue;
    destroy(world, piece);
    world.score = Math.max(world.score, ++snake.eaten * POINTS_PER_FOOD);
    world.facts.push({ type: 'ate', id: snake.id, value: snake.body.length });
  }
}

export function serveFood(world: SnakeWorld): void {
  const { blocked } = world.resources;
  const free = snakesOf(world).reduce((left, { body }) => left - body.length, spaceOf(world));
  for (let food; (food = foodOf(world)).length < Math.min(world.options.apples, free);) {
    const taken = food;
    let skip = below(world.random, free - taken.length);
    const isNext = (full: number, cell: number): boolean =>
      !full && !taken.includes(cell) && skip-- === 0;
    create(world, { food: blocked.findIndex(isNext) });
  }
}

export function replaceFood(world: SnakeWorld): void {
  if (world.options.spawn) serveFood(world);
}

export function judge(world: SnakeWorld): void {
  const { goal, 'goal-score': goalScore } = world.options;
  const snakes = snakesOf(world);
  const alive = snakes.filter((snake) => snake.alive);
  const allEaten = !foodOf(world).length;
  const longest = Math.max(...alive.map(({ body }) => body.length));
  const farEnough = goalScore ? world.score >= goalScore : goal !== 'full' && longest >= goal;
  const atGoal = allEaten || farEnough;
  const decided = atGoal || alive.length < 2;

  if (snakes.length === 1) {
    if (atGoal) reachGoal(world);
    if (allEaten || !alive.length) end(world);
  } else if (decided || timeLeft(world) === 0) {
    const leaders = alive.filter(({ body }) => body.length === longest);
    world.resources.winner = leaders.length !== 1 ? 'draw' : leaders[0] === snakes[0] ? 1 : 2;
    if (leaders.length === 1) reachGoal(world);
    end(world, decided ? undefined : 'time');
  }
}
