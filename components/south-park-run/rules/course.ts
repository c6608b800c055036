import { between, create, destroy, end, reachGoal } from '../../kit/rules.js';
import { addCow, addGuest } from './arrivals.js';
import {
  FIRST_COW_GAP,
  FRIEND_DELAY,
  FULL_HP,
  POINTS,
  PX,
  SECOND,
  START_X,
  START_Y,
  WIDTH,
  WINGS,
  YARD,
} from './figures.js';
import { friendIsStruck } from './friend.js';
import { layOut } from './layout.js';
import { clamp, finishLine } from './space.js';
import { all, playerOf, type RunnerWorld } from './world.js';

/** The street is already lively, because this is the picture behind the Start button. */
export const resources = ({ size }: RunnerWorld['options']): RunnerWorld['resources'] => ({
  yardsLeft: size,
  bursts: 0,
  rescues: 0,
  collected: 0,
  laid: 0,
  calls: [],
  ending: null,
  looks: [],
  due: { cow: FIRST_COW_GAP, poop: SECOND, guest: SECOND, friend: FRIEND_DELAY },
});

export function setup(world: RunnerWorld): void {
  create(world, {
    body: { x: START_X, y: START_Y, vx: 0, vy: 0 },
    player: { heading: 'stop', hp: FULL_HP, fallen: 0, immune: 0, mired: 0 },
  });
  layOut(world);
  if (world.options.position) return;
  for (const x of [190, 255, 540, 605, 670, 830]) addGuest(world, x * PX);
  addCow(world, 100 * PX, between(world.random, 300 * PX, 360 * PX), 0);
  addCow(world, 650 * PX, 365 * PX, 1);
  addCow(world, 790 * PX, 300 * PX, 2);
}

export function move(world: RunnerWorld): void {
  for (const { body } of all(world, 'body')) {
    body.x += body.vx;
    body.y += body.vy;
  }
}

export function sweep(world: RunnerWorld): void {
  for (const thing of all(world, 'body')) {
    if (thing.body.x < -WINGS || thing.body.x > WIDTH + WINGS) destroy(world, thing);
  }
}

/** A yard a second, until the line is in sight: the last yards run out as the player reaches it. */
export function measure(world: RunnerWorld): void {
  const { resources } = world;
  const { x } = playerOf(world).body;
  const line = finishLine(world);
  const left = line > WIDTH ? line - START_X : ((WIDTH - START_X) * (line - x)) / (WIDTH - x);
  const yardsLeft = clamp(Math.ceil(left / YARD), 0, resources.yardsLeft);
  world.score += (resources.yardsLeft - yardsLeft) * POINTS.yard;
  resources.yardsLeft = yardsLeft;
}

export function judge(world: RunnerWorld): void {
  const { resources } = world;
  const { hp } = playerOf(world).player;
  if (friendIsStruck(world)) resources.ending = 'friend';
  else if (!hp) resources.ending = 'hp';
  else if (!resources.yardsLeft) {
    resources.ending = 'finish';
    world.score += hp * POINTS.hp;
    if (world.score >= (world.options['goal-score'] ?? 0)) reachGoal(world);
  }
  if (resources.ending) end(world);
}
