// What lies along the course from the start: a drawing, or the treats of `collect`.
import { hash } from '../../core/hash.js';
import { create } from '../../kit/rules.js';
import { BREEDS, FAR, NEAR, PX, SCROLL, START_X, WIDTH, WINGS, YARD } from './figures.js';
import { standing } from './space.js';
import type { RunnerOptions, RunnerWorld } from './world.js';

/** Treats come in trails of so many, and at most so far apart. */
const TRAIL = 5;
const TREAT_GAP = 52 * PX;
/** The first is this far ahead of the player, and the last as far before the line. */
const RUN_UP = 2 * YARD;

/** A cow that is drawn in the first yards is already in the scene, but no nearer than this. */
const HEAD_START = 160 * PX;

export const treatCount = ({ position, collect }: RunnerOptions): number =>
  position ? position.split('*').length - 1 : collect;

/** Where the treat with a number lies. Chance is left to the cows, which so come as with no treats. */
function treatAt({ size, collect, seed }: RunnerOptions, number: number): [number, number] {
  const room = Math.floor((size * YARD - 2 * RUN_UP) / collect);
  const gap = Math.min(TREAT_GAP, room);
  const place = number % TRAIL;
  const chance = hash(seed, number - place);
  // A trail that has no room along the road goes across it.
  const slope = gap < 36 * PX ? 40 * PX : (chance % 2) * 20 * PX;
  const aside = 12 * PX + ((chance >>> 2) % (NEAR - FAR - 24 * PX - slope * 4)) + slope * place;
  return [RUN_UP + (number - place) * room + place * gap, chance & 2 ? FAR + aside : NEAR - aside];
}

function layMark(world: RunnerWorld, mark: string, x: number, y: number, column: number): void {
  if (mark === '#') create(world, { body: standing(x, y), poop: true });
  if (mark === '*') create(world, { body: standing(x, y), treat: column });
  if (mark === 'F') world.resources.calls.push(y);
  if (mark === 'C') {
    // It sets off as its mark comes into view, and so meets the player about where it is drawn.
    const body = { x: Math.min(HEAD_START, WIDTH - x), y, vx: BREEDS[0].speed, vy: 0 };
    create(world, { body, cow: { breed: 0, facing: 1, skid: 0 } });
  }
}

/** Puts down whatever has come as near as the wings. */
export function layOut(world: RunnerWorld): void {
  const { options, resources, step } = world;
  const { position, size, collect } = options;
  for (; resources.laid < (position ? size : collect); resources.laid++) {
    const { laid } = resources;
    const [ahead, y] = position ? [(laid + 0.5) * YARD, 0] : treatAt(options, laid);
    const x = START_X + ahead - step * SCROLL;
    if (x > WIDTH + WINGS) return;
    if (!position) create(world, { body: standing(x, y), treat: Math.floor(laid / TRAIL) });
    position?.split('/').forEach((row, index, { length }) => {
      const lane = FAR + Math.floor(((NEAR - FAR) * (index + 0.5)) / length);
      layMark(world, row[laid], x, lane, laid);
    });
  }
}
