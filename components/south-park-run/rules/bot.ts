import type { Action, Bot } from '../../core/rules.js';
import { possibleGrab } from './carrying.js';
import {
  BREEDS,
  COW_REACH,
  FAR,
  NEAR,
  POOP_REACH,
  PX,
  RUN,
  SAFE_LINE,
  START_X,
  START_Y,
  type Reach,
} from './figures.js';
import { HEADINGS, keepOnRoad, stride } from './player.js';
import { distance, inScene, nearest, touches } from './space.js';
import {
  all,
  friendOf,
  loadOf,
  playerOf,
  type Body,
  type Point,
  type RunnerWorld,
  type Street,
  type Thing,
} from './world.js';

/** A plan holds a heading for one of these times, and then takes a second. */
const HOLDS = [6, 18, 42, 78];
/** The ticks ahead at which each plan is looked at. */
const SOON = [2, 6, 12, 18, 26, 34, 42, 54];
/** With the friend in danger a single hit is fatal, so the bot looks further and round corners. */
const FAR_AHEAD = [...SOON, 66, 78, 92, 108];
const BERTH: Reach = [COW_REACH[0] + 14 * PX, COW_REACH[1] + 12 * PX];
/** Beyond this there is no room left to back away from the herd. */
const DEAD_END = 820 * PX;

/** Costs are in distance from the goal, so these say how far the bot goes to avoid a thing. */
const COST = { hit: 60_000, closeCall: 4000, poop: 2000, cornered: 500, turn: 60 };

/** Where something will be if it keeps going, and turns at the sides of the road. */
function foresee({ x, y, vx, vy }: Body, ticks: number): Point {
  const across = y + vy * ticks;
  const turned = across < FAR ? 2 * FAR - across : across > NEAR ? 2 * NEAR - across : across;
  return { x: x + vx * ticks, y: turned };
}

/** The courses a thing may take: a chaser that is still behind may swerve at the player. */
function coursesOf({ body, cow }: Thing, prey: Point): Body[] {
  const breed = cow && BREEDS[cow.breed];
  if (!breed?.chases || body.x > prey.x) return [body];
  return [body, { ...body, vy: Math.sign(prey.y - body.y) * breed.weave }];
}

/** The friend comes first; with him away, the bot fetches guests to thin the herd. */
function chooseGoal(street: Street): Point {
  const { body } = playerOf(street);
  const child = friendOf(street);
  if (child?.carried) return { x: body.x, y: FAR };
  if (child && child.friend !== 'safe') return keepOnRoad(child.body.x - 20 * PX, child.body.y);
  const guests = all(street, 'guest').filter((guest) => inScene(guest) && !guest.flight);
  const ahead = guests.filter((guest) => guest.body.x > START_X / 2);
  const guest = loadOf(street) ? undefined : nearest(ahead, body);
  return guest ? keepOnRoad(guest.body.x, guest.body.y) : { x: START_X + 150 * PX, y: START_Y };
}

function wantsToGrab(street: Street): boolean {
  const possible = possibleGrab(street);
  const child = friendOf(street);
  const needsFreeHands = child?.friend === 'wandering' && !child.carried;
  if (possible?.type === 'drop') return needsFreeHands;
  if (possible?.type === 'lift') return !needsFreeHands || possible.subject === child;
  return !!possible;
}

function chooseHeading(street: Street): Action {
  const { body, player } = playerOf(street);
  const goal = chooseGoal(street);
  const rescuing = friendOf(street)?.friend === 'wandering';
  const moments = rescuing ? FAR_AHEAD : SOON;
  const [cows, poop] = [all(street, 'cow'), all(street, 'poop')].map((things) => {
    const courses = things.flatMap((thing) => coursesOf(thing, body));
    return moments.map((ticks) => {
      const range: Reach = [BERTH[0] + RUN * ticks, BERTH[1] + RUN * ticks];
      const places = courses.map((course) => foresee(course, ticks));
      return places.filter((place) => touches(place, body, range));
    });
  });
  const delivering = loadOf(street)?.friend;
  const secondLegs = rescuing ? HEADINGS.map(stride) : [stride('stop')];

  function costOf(first: Point, hold: number, second: Point): number {
    let cost = 0;
    for (let moment = 0; moment < moments.length; moment++) {
      const ticks = moments[moment];
      const held = Math.min(ticks, hold);
      const corner = keepOnRoad(body.x + first.x * held, body.y + first.y * held);
      const rest = ticks - held;
      const place = keepOnRoad(corner.x + second.x * rest, corner.y + second.y * rest);
      let risk = rescuing && place.x > DEAD_END ? COST.cornered : 0;
      for (const cow of cows[moment]) {
        if (touches(cow, place, BERTH)) risk += COST.closeCall;
        if (touches(cow, place, COW_REACH)) risk += COST.hit;
      }
      for (const heap of poop[moment]) if (touches(heap, place, POOP_REACH)) risk += COST.poop;
      // What is further off is less certain, and there is still time to avoid it.
      cost += distance(place, goal) + (risk * 16) / (ticks + 8);
      // There the friend is put down, and that is worth any hit that follows.
      if (delivering && place.y <= SAFE_LINE) break;
    }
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

/** It reads only the entities, and gives null when the heading that is held is still the best. */
export function createBot(): Bot<RunnerWorld> {
  // eslint-disable-next-line require-yield -- under 4,000 positions are too few to slice.
  return function* (world) {
    const action = wantsToGrab(world) ? 'grab' : chooseHeading(world);
    return action === playerOf(world).player.heading ? null : action;
  };
}
