import { DIRECTIONS, type Bot, type Direction, type Visible } from '../../kit/rules.js';
import { cellsInOrder, circuitOf, type Circuit } from './bot-circuit.js';
import { around, cheapest, pathLengths, stepToFood, whim } from './bot-paths.js';
import { treeOf, type Tree } from './bot-tree.js';
import {
  foodOf,
  headOf,
  POINTS_PER_FOOD,
  snakesOf,
  spaceOf,
  START_LENGTH,
  type Snake,
  type SnakeWorld,
} from './world.js';

// A snake that always chose alike could go round one loop for ever. So it changes its taste in
// paths every so many steps, and makes a share of its detours on a whim.
const STEPS_PER_MOOD = 32;
const WHIM_SHARE = 0.2;
/** What room counts for when the way into it is a cell that the other snake could also enter. */
const RIVAL_DISCOUNT = 0.25;

/** Each piece of food that is tried costs two searches of the board. */
const MOST_MEALS_TRIED = 6;

/** The length at which the game is won, or after that the most that the snake can grow to. */
function targetOf(world: Visible<SnakeWorld>, { body }: Snake): number {
  const { goal, 'goal-score': goalScore, spawn } = world.options;
  const most = spawn ? spaceOf(world) : body.length + foodOf(world).length;
  const wanted = goalScore ? START_LENGTH + Math.ceil(goalScore / POINTS_PER_FOOD) : goal;
  return world.reachedGoal || wanted === 'full' ? most : Math.min(wanted, most);
}

/** The first cell on the way to the nearest food that is safe to eat. */
function hunt(world: Visible<SnakeWorld>, snake: Snake, wins: boolean): number | undefined {
  const meals = foodOf(world);
  const mood = Math.floor(world.step / STEPS_PER_MOOD);
  if (meals.length > 1) {
    const lengths = pathLengths(world, [headOf(snake)]);
    meals.sort((a, b) => (lengths[a] || 1e9) - (lengths[b] || 1e9));
  }
  for (const food of meals.slice(0, MOST_MEALS_TRIED)) {
    const cell = stepToFood(world, snake.body, food, mood, wins);
    if (cell !== undefined) return cell;
  }
  return undefined;
}

/** The cell to enter next, if any is open. */
function chooseCell(
  world: Visible<SnakeWorld>,
  snake: Snake,
  circuit: Circuit,
  tree: Tree,
): number | undefined {
  const { step, reachedGoal } = world;
  const { width, height, blocked, obstacles } = world.resources;
  const { spawn, time } = world.options;
  const { body } = snake;
  const head = headOf(snake);
  const meals = foodOf(world);
  const jump = (cell: number): number => circuit.distance(head, cell);
  const food = cheapest([...meals], jump);
  const rival = snakesOf(world).find((other) => other !== snake);
  const contested = rival ? around(world, headOf(rival)) : [];
  const open = around(world, head).filter((cell) => blocked[cell] === 0 || cell === body[0]);
  const uncontested = open.filter((cell) => !contested.includes(cell));
  const space = spaceOf(world);
  const target = targetOf(world, snake);
  const lastBite = body.length + 1 >= target;
  const beside = uncontested.find((cell) => meals.includes(cell));
  if (lastBite && beside !== undefined) return beside;

  // The circuit is slow, so it is kept for crowded boards with no clock. Past its goal, a snake
  // takes to it while there is still room to get in order.
  const planned = reachedGoal ? body.length * 2 : target;
  const usesCircuit = !rival && !obstacles.length && !time && planned > space / 2;
  const usesTree = usesCircuit && width % 2 === 0 && height % 2 === 0;
  const onTree = usesTree ? tree(body, meals) : undefined;
  if (onTree !== undefined) return onTree;
  const inOrder = usesCircuit ? cellsInOrder(circuit, body, open, food) : [];
  if (inOrder.includes(food)) return food;
  // Without its shortcuts, the circuit keeps to the tree's rule.
  if (inOrder.length) return cheapest(inOrder, (cell) => (usesTree ? jump(cell) : -jump(cell)));

  // A long snake may never get in order, so it spends a quarter of its time hunting.
  const joining = usesCircuit && step % (space * 4) < space * 3;
  // A level's last apple may lie in a dead end.
  const ends = lastBite && !spawn;
  const wanted = joining ? open.find((cell) => jump(cell) === 1) : hunt(world, snake, ends);
  // A snake that can reach its tail can follow it for ever. Eating leaves the tail where it is.
  const toTail = (cell: number): number =>
    pathLengths(world, body.slice(0, meals.includes(cell) ? 1 : 2), cell)[cell];
  if (uncontested.some((cell) => cell === wanted && ((ends && !joining) || toTail(cell))))
    return wanted;

  const safe = uncontested.filter(toTail);
  if (!safe.length) {
    const room = (cell: number): number => pathLengths(world, [cell]).filter(Boolean).length;
    return cheapest(open, (cell) => -room(cell) * (contested.includes(cell) ? RIVAL_DISCOUNT : 1));
  }
  if (whim(step) < WHIM_SHARE) return cheapest(safe, (cell) => whim(step + cell));
  return cheapest(safe, joining ? jump : (cell) => -toTail(cell));
}

export function createBot(): Bot<SnakeWorld, Direction> {
  let circuit: Circuit;
  let tree: Tree;
  return function* (world, player) {
    const snake = snakesOf(world)[player - 1];
    circuit ??= circuitOf(world.resources.width, world.resources.height);
    tree ??= treeOf(world);
    const chosen = chooseCell(world, snake, circuit, tree);
    const way = around(world, headOf(snake)).findIndex((cell) => cell === chosen);
    // While turns are queued, a new one would be made from a cell that was not looked at.
    const action = DIRECTIONS[snake.turns.at(-1) ?? (way < 0 ? snake.direction : way)];
    yield;
    return action;
  };
}
