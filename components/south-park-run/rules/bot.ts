import type { Bot } from '../../kit/rules.js';
import { HEADINGS, type Heading } from './actions.js';
import { possibleGrab } from './carrying.js';
import { weave } from './cows.js';
import {
  COW_REACH,
  FAR,
  POOP_REACH,
  PX,
  RUN,
  SAFE_LINE,
  START_X,
  START_Y,
  type Reach,
} from './figures.js';
import { keepOnRoad, stride } from './player.js';
import { distance, inScene, nearest, touches } from './space.js';
import { treatsOf } from './treats.js';
import {
  all,
  friendOf,
  loadOf,
  playerOf,
  type Point,
  type RunnerWorld,
  type Street,
  type Thing,
} from './world.js';

/** A plan holds a heading for one of these times, and then takes a second. */
const HOLDS = [6, 18, 42, 78];
/** With the friend in danger a single hit is fatal, so it is worth looking round more corners. */
const SECOND_LEGS = { usual: ['stop'], rescue: HEADINGS } as const;
/** The ticks ahead at which each plan is looked at. */
const MOMENTS = [2, 6, 12, 18, 26, 34, 42, 52, 64, 78, 92, 108];
const BERTH: Reach = [COW_REACH[0] + 14 * PX, COW_REACH[1] + 12 * PX];

/** Costs are in distance from the goal, so these say how far the bot goes to avoid a thing. */
const COST = { hit: 300_000, closeCall: 6000, poop: 2000, turn: 60 };
/** The way to a friend who is loose among the cows counts so many times over. */
const HASTE = 8;

/** Where something will be at each of the `MOMENTS`, if the player stays where he is. */
function foresee({ body, cow }: Thing, prey: Point): Point[] {
  const ghost = { ...body };
  let ticks = 0;
  return MOMENTS.map((moment) => {
    while (ticks < moment) {
      ticks++;
      if (cow) weave(ghost, cow, prey, ticks);
      ghost.x += ghost.vx;
      ghost.y += ghost.vy;
    }
    return { ...ghost };
  });
}

/** The friend comes first; with him away, the bot fetches treats, or guests to thin the herd. */
function chooseGoal(street: Street): Point {
  const { body } = playerOf(street);
  const child = friendOf(street);
  // At the edge of the scene there is no room to dodge.
  if (child?.carried) return { x: body.x - 200 * PX, y: FAR };
  if (child && child.friend !== 'safe') {
    // It waits short of his door, where cows could pin it to the edge of the scene.
    return keepOnRoad(child.body.x - (child.friend === 'coming' ? 90 : 20) * PX, child.body.y);
  }
  // The treat that will be the first to pass out of reach.
  const treats = treatsOf(street).filter((treat) => inScene(treat) && treat.body.x > START_X / 2);
  const treat = nearest(treats, { x: Math.min(body.x, treats[0]?.body.x), y: body.y });
  const guests = all(street, 'guest').filter((guest) => inScene(guest) && !guest.flight);
  const ahead = guests.filter((guest) => guest.body.x > START_X / 2);
  const aim = treat ?? (street.options.throwing && !loadOf(street) && nearest(ahead, body));
  return aim ? keepOnRoad(aim.body.x, aim.body.y) : { x: START_X + 150 * PX, y: START_Y };
}

function wantsToGrab(street: Street): boolean {
  const possible = possibleGrab(street);
  const child = friendOf(street);
  const needsFreeHands = child?.friend === 'wandering' && !child.carried;
  if (possible?.type === 'drop') return needsFreeHands;
  if (possible?.type === 'lift') return !needsFreeHands || possible.subject === child;
  return !!possible;
}

function chooseHeading(street: Street): Heading {
  const { body, player } = playerOf(street);
  const goal = chooseGoal(street);
  const [cows, poop] = [all(street, 'cow'), all(street, 'poop')].map((things) => {
    const paths = things.map((thing) => foresee(thing, body));
    return MOMENTS.map((ticks, moment) => {
      const range: Reach = [BERTH[0] + RUN * ticks, BERTH[1] + RUN * ticks];
      return paths.map((path) => path[moment]).filter((place) => touches(place, body, range));
    });
  });
  const rescuing = friendOf(street)?.friend === 'wandering';
  const carriesFriend = friendOf(street)?.carried;
  const haste = rescuing && !carriesFriend ? HASTE : 1;
  const secondLegs = SECOND_LEGS[rescuing ? 'rescue' : 'usual'].map(stride);

  function costOf(first: Point, hold: number, second: Point): number {
    let cost = 0;
    MOMENTS.some((ticks, moment) => {
      const held = Math.min(ticks, hold);
      const corner = keepOnRoad(body.x + first.x * held, body.y + first.y * held);
      const rest = ticks - held;
      const place = keepOnRoad(corner.x + second.x * rest, corner.y + second.y * rest);
      let risk = 0;
      for (const cow of cows[moment]) {
        if (touches(cow, place, BERTH)) risk += COST.closeCall;
        if (touches(cow, place, COW_REACH)) risk += COST.hit;
      }
      for (const heap of poop[moment]) if (touches(heap, place, POOP_REACH)) risk += COST.poop;
      // What is further off is less certain, and there is still time to avoid it.
      cost += distance(place, goal) * haste + (risk * 16) / (ticks + 20);
      // Once the friend is put down the worst is over, so the plan ends there.
      return carriesFriend && place.y <= SAFE_LINE;
    });
    return cost;
  }

  const costs = HEADINGS.map((heading) => {
    const first = stride(heading);
    let least = Infinity;
    for (const hold of HOLDS) {
      for (const second of secondLegs) least = Math.min(least, costOf(first, hold, second));
    }
    return least + (heading === player.heading ? 0 : COST.turn);
  });
  return HEADINGS[costs.indexOf(Math.min(...costs))];
}

/** It reads only the street, and gives null when the heading that is held is still the best. */
export function createBot(): Bot<RunnerWorld, Heading | 'grab'> {
  // eslint-disable-next-line require-yield -- under 4,000 positions are too few to slice.
  return function* (world) {
    const action = wantsToGrab(world) ? 'grab' : chooseHeading(world);
    return action === playerOf(world).player.heading ? null : action;
  };
}
