import { indexes } from '../../core/grid.js';
import { below, between, create, pick, take } from '../../kit/rules.js';
import {
  BREEDS,
  DIFFICULTIES,
  FAR,
  FIRST_COW_GAP,
  LAST_COW_GAP,
  LOOKS,
  NEAR,
  PAVEMENT,
  SECOND,
  WIDTH,
  WINGS,
} from './figures.js';
import { standing } from './space.js';
import type { RunnerWorld } from './world.js';

/** Guests come in knots, with stretches of empty pavement between them. */
const GUEST_GAPS = [44, 48, 54, 60, 190, 330];

/** A time within a quarter of the mean. */
const about = (world: RunnerWorld, mean: number): number =>
  between(world.random, mean - (mean >> 2), mean + (mean >> 2));

export function addCow(world: RunnerWorld, x: number, y: number, breed: number): void {
  const { speed, weave } = BREEDS[breed];
  const body = { x, y, vx: speed, vy: below(world.random, 2) ? weave : -weave };
  create(world, { body, cow: { breed, facing: 1, skid: 0 } });
}

export function addGuest(world: RunnerWorld, x: number): void {
  const { resources } = world;
  if (!resources.looks.length) resources.looks = indexes(LOOKS);
  create(world, { body: standing(x, PAVEMENT), guest: take(world.random, resources.looks) });
}

/** The gap between cows narrows quickly at first, so that their number grows evenly. */
function cowGap({ options, step }: RunnerWorld): number {
  const length = options.size * SECOND;
  const done = Math.min(step, length);
  const rate = LAST_COW_GAP * (length - done) + FIRST_COW_GAP * done;
  const usual = Math.floor((FIRST_COW_GAP * LAST_COW_GAP * length) / rate);
  return Math.floor((usual * DIFFICULTIES[options.difficulty].gap) / 100);
}

export function spawn(world: RunnerWorld): void {
  const { step, random, options } = world;
  const { due } = world.resources;
  if (options.position) return;
  if (step >= due.cow) {
    const { breeds } = DIFFICULTIES[options.difficulty];
    addCow(world, -WINGS, between(random, FAR, NEAR), below(random, breeds));
    due.cow = step + about(world, cowGap(world));
    world.facts.push({ type: 'mooed', value: world.nextId });
  }
  if (step >= due.poop) {
    create(world, { body: standing(WIDTH + WINGS, between(random, FAR, NEAR)), poop: true });
    due.poop = step + about(world, 5 * SECOND);
  }
  if (step >= due.guest) {
    addGuest(world, WIDTH + WINGS);
    due.guest = step + pick(random, GUEST_GAPS);
  }
}
