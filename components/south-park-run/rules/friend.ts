import { between, create, destroy } from '../../kit/rules.js';
import {
  COW_REACH,
  DIFFICULTIES,
  FAR,
  FRIEND_DELAY,
  FRIEND_NOTICE,
  MARGIN,
  NEAR,
  PX,
  SCROLL,
  SECOND,
  WIDTH,
  WINGS,
} from './figures.js';
import { clamp, finishLine, nearest, touches } from './space.js';
import { all, friendOf, type RunnerWorld } from './world.js';

const DOOR = WIDTH + 20 * PX;
const STROLL = 2;

/** How far across the road the friend is to come in, if it is time to signal him. */
function nextCall(world: RunnerWorld): number | undefined {
  const { step, options, resources } = world;
  if (options.position) {
    resources.due.friend = step + FRIEND_NOTICE;
    return resources.calls.shift();
  }
  const arrivesInTime = finishLine(world) - FRIEND_NOTICE * SCROLL > WIDTH;
  if (step < resources.due.friend - FRIEND_NOTICE || !arrivesInTime) return undefined;
  return between(world.random, FAR + 110 * PX, NEAR);
}

/** Signals the friend, lets him in when no cow is at the door, and sees him off once safe. */
export function usher(world: RunnerWorld): void {
  const { step, random, facts } = world;
  const { due } = world.resources;
  const child = friendOf(world);
  if (!child) {
    const y = world.options.rescue && nextCall(world);
    if (!y) return;
    create(world, { body: { x: DOOR, y, vx: 0, vy: 0 }, friend: 'coming' });
    facts.push({ type: 'signalled' });
  } else if (child.friend === 'coming' && step >= due.friend) {
    const { clearance } = DIFFICULTIES[world.options.difficulty];
    if (all(world, 'cow').some(({ body }) => touches(body, child.body, clearance))) return;
    child.friend = 'wandering';
    facts.push({ type: 'arrived' });
  } else if (child.friend === 'safe' && child.body.x < -WINGS / 2) {
    destroy(world, child);
    due.friend = step + FRIEND_DELAY + between(random, 0, 2 * SECOND);
  }
}

/** He strolls down the street and across it, toward the nearest cow. */
export function wander(world: RunnerWorld): void {
  const child = friendOf(world);
  if (child?.friend !== 'wandering') return;
  const { body } = child;
  const cow = nearest(all(world, 'cow'), body);
  const { drift } = DIFFICULTIES[world.options.difficulty];
  body.vx = body.x > 2 * MARGIN ? -SCROLL - STROLL : 0;
  body.vy = cow ? clamp(cow.body.y - body.y, -drift, drift) : 0;
}

export function friendIsStruck(world: RunnerWorld): boolean {
  const child = friendOf(world);
  return (
    child?.friend === 'wandering' &&
    all(world, 'cow').some(({ body }) => touches(body, child.body, COW_REACH))
  );
}
