import { backdrop, face } from '../../core/look-kinds.js';
import { ownRules } from '../../kit/own-rules.js';
import { DIRECTIONS, FOUR_WAYS } from '../../kit/rules.js';
import { createBot } from './bot.js';
import { options, resolve } from './options.js';
import { firstSetup, resources, setup } from './setup.js';
import { snapshot, type SnakeState } from './state.js';
import { advance, collide, eat, judge, replaceFood, steer } from './systems.js';
import { isSound, snakesOf, type Snake } from './world.js';

export type { SnakeState };

const FIRST_STEP_MS = 160;
const FASTEST_STEP_MS = 55;
const MAX_QUEUED_TURNS = 3;

/** The way a snake will face once its queued turns are made. */
const facing = ({ turns, direction }: Snake): number => turns.at(-1) ?? direction;

const latest = ownRules({
  tag: 'snake-game',
  version: 2,
  options,
  settings: { food: face, head: face, stone: face, backdrop },
  resolve,
  actions: DIRECTIONS,
  controls: FOUR_WAYS,
  tickTime(world) {
    const eaten = snakesOf(world).reduce((sum, snake) => sum + snake.eaten, 0);
    return Math.max(FASTEST_STEP_MS, FIRST_STEP_MS * world.options.acceleration ** eaten);
  },
  heading: (world) => DIRECTIONS[facing(snakesOf(world)[0])],
  resources,
  setup,
  isSound,
  act(world, action, player) {
    const snake = snakesOf(world)[player - 1];
    const direction = DIRECTIONS.indexOf(action);
    const isTurn = (direction + facing(snake)) % 2 === 1;
    return isTurn && snake.turns.length < MAX_QUEUED_TURNS && snake.turns.push(direction) > 0;
  },
  systems: [steer, collide, advance, eat, replaceFood, judge],
  snapshot,
  createBot,
  // Twice round the whole board.
  patience: ({ resources }) => resources.blocked.length * 2,
});

export const rules: typeof latest = {
  ...latest,
  earlier: [{ ...latest, version: 1, setup: firstSetup }],
};
