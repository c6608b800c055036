import { below } from '../../kit/rules.js';
import { BREEDS, FAR, NEAR, SCROLL, SKID_TICKS, WIDTH } from './figures.js';
import { clamp } from './space.js';
import {
  all,
  playerOf,
  type Body,
  type Point,
  type RunnerComponents,
  type RunnerWorld,
} from './world.js';

/** One cow in this many turns back at the middle of the scene. */
const TURN_ODDS = 4;

/** Steers a cow across the road. The bot foresees the herd by this too. */
export function weave(body: Body, cow: RunnerComponents['cow'], prey: Point, step: number): void {
  const { weave: most, chases } = BREEDS[cow.breed];
  if (chases && (prey.x - body.x) * cow.facing > 0 && step % 4 === 0) {
    body.vy = clamp(body.vy + Math.sign(prey.y - body.y), -most, most);
  }
  if (body.y + body.vy < FAR || body.y + body.vy > NEAR) body.vy = -body.vy;
}

/** On a drawn course nothing is left to chance, so each cow keeps to its row. */
export function stampede(world: RunnerWorld): void {
  if (world.options.position) return;
  const prey = playerOf(world).body;
  for (const { body, cow } of all(world, 'cow')) {
    const { speed } = BREEDS[cow.breed];
    const atMiddle = cow.facing > 0 && body.x < WIDTH / 2 && body.x + speed >= WIDTH / 2;
    if (cow.skid) {
      if (!--cow.skid) cow.facing = -1;
    } else if (atMiddle && !below(world.random, TURN_ODDS)) {
      cow.skid = SKID_TICKS;
      world.facts.push({ type: 'skidded' });
    }
    // A cow that has turned must outrun the road, or it would seem to run backwards.
    body.vx = cow.skid ? 0 : cow.facing > 0 ? speed : -speed - SCROLL;
    weave(body, cow, prey, world.step);
  }
}
