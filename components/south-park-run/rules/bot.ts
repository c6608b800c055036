import type { Bot } from '../../kit/rules.js';
import type { Heading } from './actions.js';
import { headingTo, headingToSave } from './bot-steering.js';
import { possibleGrab } from './carrying.js';
import { PX, START_X, START_Y } from './figures.js';
import { keepOnRoad } from './player.js';
import { inScene, nearest } from './space.js';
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

const isAhead = (thing: Thing): boolean => inScene(thing) && thing.body.x > START_X / 2;

/** With the friend away, the bot fetches treats, or else guests to thin the herd. */
function chooseGoal(street: Street): Point {
  const { body } = playerOf(street);
  const treats = treatsOf(street).filter(isAhead);
  // The treat that will be the first to pass out of reach.
  const treat = nearest(treats, { x: Math.min(body.x, treats[0]?.body.x), y: body.y });
  const guests = all(street, 'guest').filter((guest) => isAhead(guest) && !guest.flight);
  const aim = treat ?? (street.options.throwing && !loadOf(street) && nearest(guests, body));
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
  const child = friendOf(street);
  if (child?.friend === 'wandering') return headingToSave(street, child);
  if (child?.friend !== 'coming') return headingTo(street, chooseGoal(street), 1);
  // It crosses to his side first, before the herd can wall it off, and waits short of his door.
  return headingTo(street, { x: child.body.x - 100 * PX, y: child.body.y }, 3);
}

/** It reads only the street, and gives null when the heading that is held is still the best. */
export function createBot(): Bot<RunnerWorld, Heading | 'grab'> {
  // eslint-disable-next-line require-yield -- a real-time game cannot wait for a search in slices.
  return function* (world) {
    const action = wantsToGrab(world) ? 'grab' : chooseHeading(world);
    return action === playerOf(world).player.heading ? null : action;
  };
}
