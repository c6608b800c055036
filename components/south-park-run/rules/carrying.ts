import { create, destroy } from '../../kit/rules.js';
import {
  BURST_TICKS,
  FLIGHT_TICKS,
  GRAB_REACH,
  PAVEMENT,
  POINTS,
  PX,
  SAFE_LINE,
  SCROLL,
} from './figures.js';
import { inScene, nearest, standing, touches } from './space.js';
import { all, loadOf, playerOf, type RunnerWorld, type Street, type Thing } from './world.js';

/** What `grab` would do, and to whom: a cow for `throw`, and otherwise a guest or the friend. */
export interface Grab {
  type: 'lift' | 'throw' | 'drop' | 'rescue';
  subject: Thing;
}

/** The rules, the bot and the on-screen prompts all ask this, so they cannot disagree. */
export function possibleGrab(street: Street): Grab | undefined {
  const { body, player } = playerOf(street);
  const load = loadOf(street);
  if (player.fallen) return undefined;
  if (load?.friend) return { type: body.y <= SAFE_LINE ? 'rescue' : 'drop', subject: load };
  if (load) {
    const cow = nearest(all(street, 'cow').filter(inScene), body);
    return { type: cow ? 'throw' : 'drop', subject: cow ?? load };
  }
  const inReach = all(street, 'body').filter((other) => touches(other.body, body, GRAB_REACH));
  const guests = inReach.filter(
    ({ guest, flight }) => street.options.throwing && guest !== undefined && !flight,
  );
  const subject = inReach.find(({ friend }) => friend === 'wandering') ?? nearest(guests, body);
  return subject && { type: 'lift', subject };
}

export function grab(world: RunnerWorld): boolean {
  const possible = possibleGrab(world);
  if (!possible) return false;
  const { type, subject } = possible;
  const load: Thing | undefined = loadOf(world);
  if (load) delete load.carried;
  else subject.carried = true;
  if (type === 'throw') load!.flight = { target: subject.id, ticks: FLIGHT_TICKS };
  if (type === 'rescue') {
    subject.friend = 'safe';
    subject.body = standing(subject.body.x, PAVEMENT);
    world.resources.rescues++;
    world.score += POINTS.rescue;
  }
  carry(world);
  world.facts.push({ type, id: subject.id });
  return true;
}

export function carry(world: RunnerWorld): void {
  const load = loadOf(world);
  if (load) load.body = { ...playerOf(world).body };
}

/** Guests pass with the street, and any left on the road hurry back to the pavement. */
export function spectate(world: RunnerWorld): void {
  for (const { body } of all(world, 'guest')) {
    body.vx = -SCROLL;
    body.vy = Math.max(-PX, PAVEMENT - body.y);
  }
}

/** A thrown guest closes on its cow and bursts it, or lands if the cow has gone. */
export function fly(world: RunnerWorld): void {
  for (const thrown of all(world, 'flight')) {
    const { body, flight } = thrown;
    const cow = all(world, 'cow').find(({ id }) => id === flight.target);
    if (!cow) delete (thrown as Thing).flight;
    else if (flight.ticks) {
      // `| 0` truncates without the negative zero that JSON would not keep.
      body.vx = ((cow.body.x - body.x) / flight.ticks) | 0;
      body.vy = ((cow.body.y - body.y) / flight.ticks--) | 0;
    } else {
      destroy(world, thrown);
      destroy(world, cow);
      create(world, {
        body: standing(cow.body.x, cow.body.y),
        burst: { age: 0, look: thrown.guest! },
      });
      world.resources.bursts++;
      world.score += POINTS.burst;
      world.facts.push({ type: 'burst', id: cow.id });
    }
  }
}

export function fade(world: RunnerWorld): void {
  for (const puff of all(world, 'burst')) if (++puff.burst.age > BURST_TICKS) destroy(world, puff);
}
