// A fifth game, which shows that the core and the element need nothing more to run one.
import { size } from '../../../components/core/option-kinds.js';
import {
  below,
  create,
  defineRules,
  destroy,
  DIRECTIONS,
  end,
  FOUR_WAYS,
  integer,
  query,
  reachGoal,
  STEP_X,
  STEP_Y,
} from '../../../components/kit/rules.js';

const MOVES = 20;

const hunterOf = (world) => query(world, 'heading')[0];
const coinOf = (world) => query(world, 'coin')[0];

function walk(world) {
  const hunter = hunterOf(world);
  hunter.x += STEP_X[hunter.heading];
  hunter.y += STEP_Y[hunter.heading];
}

function collect(world) {
  const [hunter, coin] = [hunterOf(world), coinOf(world)];
  if (hunter.x !== coin.x || hunter.y !== coin.y) return;
  destroy(world, coin);
  world.score++;
  world.facts.push({ type: 'collected' });
}

function spawn(world) {
  if (coinOf(world)) return;
  const { size } = world.options;
  const { x, y } = hunterOf(world);
  const cell = (y * size + x + 1 + below(world.random, size * size - 1)) % (size * size);
  create(world, { coin: true, x: cell % size, y: Math.floor(cell / size) });
}

function judge(world) {
  if (world.score >= world.options.goal) reachGoal(world);
  if (world.step === MOVES) end(world);
}

export const rules = defineRules({
  tag: 'coin-hunt',
  version: 1,
  options: { size: size(integer(2, 9, 4), [3, 4, 5]), goal: integer(1, 99, 3) },
  actions: DIRECTIONS,
  controls: FOUR_WAYS,
  setup(world) {
    create(world, { x: 0, y: 0, heading: 0 });
    spawn(world);
  },
  act(world, action) {
    const hunter = hunterOf(world);
    const heading = DIRECTIONS.indexOf(action);
    const to = [hunter.x + STEP_X[heading], hunter.y + STEP_Y[heading]];
    if (to.some((place) => place < 0 || place >= world.options.size)) return false;
    hunter.heading = heading;
    return true;
  },
  systems: [walk, collect, spawn, judge],
  snapshot(world) {
    const [hunter, coin] = [hunterOf(world), coinOf(world)].map(({ x, y }) => [x, y]);
    return { hunter, coin };
  },
  createBot: () =>
    function* (world) {
      const [{ x, y }, coin] = [hunterOf(world), coinOf(world)];
      const ways = [coin.y < y, coin.x > x, coin.y > y, coin.x < x];
      yield;
      return DIRECTIONS[ways.indexOf(true)];
    },
});
