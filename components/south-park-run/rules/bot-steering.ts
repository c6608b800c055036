// How the bot gets to where it wants to be. Costs are in distance from there.
import { HEADINGS, type Heading } from './actions.js';
import { weave } from './cows.js';
import { COW_REACH, GRAB_REACH, PX, SAFE_LINE } from './figures.js';
import { keepOnRoad, poopReach, stride } from './player.js';
import { distance, touches } from './space.js';
import { all, playerOf, type Point, type Street, type Thing } from './world.js';

/** A plan is looked at every `LEG` ticks, up to the `HORIZON`. */
const LEG = 6;
const HORIZON = 102;
/** A simple plan holds a heading for one of these times, and then stands. */
const HOLDS = [6, 18, 42, 78];
/** Ways that are in one square of this side at the same time count as one. */
const SQUARE = 16 * PX;
/** A cow that is nearer than this, but does not touch, is a close call. */
const BERTH = 20 * PX;

const COST = { hit: 400_000, closeCall: 40_000, poop: 2000, turn: 60, friendLoose: 2000 };

const STRIDES = HEADINGS.map(stride);

/** Where something will be after each even number of ticks, if the player stays at `prey`. */
function foresee({ body, cow }: Thing, prey: Point): Point[] {
  const ghost = { ...body };
  const path: Point[] = [];
  for (let ticks = 1; ticks <= HORIZON; ticks++) {
    if (cow) weave(ghost, cow, prey, ticks);
    ghost.x += ghost.vx;
    ghost.y += ghost.vy;
    if (ticks % 2 === 0) path[ticks] = { x: ghost.x, y: ghost.y };
  }
  return path;
}

/** Gives what it costs to be at a place, so many ticks from now. */
function risks(street: Street): (place: Point, ticks: number) => number {
  const { body } = playerOf(street);
  const [herd, heaps] = [all(street, 'cow'), all(street, 'poop')].map((things) =>
    things.map((thing) => foresee(thing, body)),
  );
  return (place, ticks) => {
    let risk = 0;
    for (const path of herd) {
      const { x, y } = path[ticks];
      const gap = Math.max(
        Math.abs(x - place.x) - COW_REACH[0],
        Math.abs(y - place.y) - COW_REACH[1],
      );
      if (gap < BERTH) risk += gap < 0 ? COST.hit : COST.closeCall * (1 - gap / BERTH) ** 2;
    }
    for (const path of heaps) if (touches(path[ticks], place, poopReach(street))) risk += COST.poop;
    // What is further off is less certain, and there is still time to avoid it.
    return risk * (24 / (ticks + 24)) ** 2;
  };
}

const after = (from: Point, { x, y }: Point, ticks: number): Point =>
  keepOnRoad(from.x + x * ticks, from.y + y * ticks);

function cheapest(street: Street, costOf: (from: Point, stride: Point) => number): Heading {
  const { body, player } = playerOf(street);
  const costs = STRIDES.map(
    (first, index) => costOf(body, first) + (HEADINGS[index] === player.heading ? 0 : COST.turn),
  );
  return HEADINGS[costs.indexOf(Math.min(...costs))];
}

/** Being on the wrong side of the road counts `across` times as much as being short of the goal. */
export function headingTo(street: Street, goal: Point, across: number): Heading {
  const riskAt = risks(street);
  return cheapest(street, (from, first) => {
    const costs = HOLDS.map((hold) => {
      let cost = 0;
      for (let ticks = LEG; ticks <= HORIZON; ticks += LEG) {
        const place = after(from, first, Math.min(ticks, hold));
        cost +=
          Math.abs(place.x - goal.x) + Math.abs(place.y - goal.y) * across + riskAt(place, ticks);
      }
      return cost;
    });
    return Math.min(...costs) + riskAt(after(from, first, 2), 2);
  });
}

/** With the friend in the road one hit is fatal, so this tries every way to him and the far side. */
export function headingToSave(street: Street, child: Thing): Heading {
  const riskAt = risks(street);
  const walk = foresee(child, child.body);
  const known = new Map<number, number>();

  function costOf(from: Point, way: Point, ticks = LEG, carried = !!child.carried): number {
    const place = after(from, way, LEG);
    const carries = carried || touches(place, walk[ticks], GRAB_REACH);
    const square = Math.floor(place.x / SQUARE) * 100 + Math.floor(place.y / SQUARE);
    const key = (square * HORIZON + ticks) * 2 + +carries;
    let cost = ticks > LEG ? known.get(key) : undefined;
    if (cost !== undefined) return cost;
    cost = riskAt(place, ticks);
    if (!carries || place.y > SAFE_LINE) {
      cost += carries
        ? place.y - SAFE_LINE
        : COST.friendLoose + distance(place, walk[ticks]) + riskAt(walk[ticks], ticks);
      if (ticks < HORIZON)
        cost += Math.min(...STRIDES.map((next) => costOf(place, next, ticks + LEG, carries)));
    }
    known.set(key, cost);
    return cost;
  }

  return cheapest(street, costOf);
}
