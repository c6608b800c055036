import { ownRules } from '../../kit/own-rules.js';
import { controls, HEADINGS } from './actions.js';
import { spawn } from './arrivals.js';
import { createBot } from './bot.js';
import { carry, fade, fly, grab, spectate } from './carrying.js';
import { judge, measure, move, resources, setup, sweep } from './course.js';
import { stampede } from './cows.js';
import { SECOND } from './figures.js';
import { usher, wander } from './friend.js';
import { layOut } from './layout.js';
import { options, resolve, settings } from './options.js';
import { mire, run, trample } from './player.js';
import { isSound } from './soundness.js';
import { snapshot, type RunnerState } from './state.js';
import { collect } from './treats.js';
import { playerOf } from './world.js';

export type { RunnerState };

const steering = [run, stampede, wander, spectate, fly];
const contacts = [carry, trample, mire, collect];
const comings = [fade, sweep, spawn, layOut, usher];

export const rules = ownRules({
  tag: 'south-park-run',
  version: 1,
  options,
  settings,
  resolve,
  actions: [...HEADINGS, 'grab'],
  controls,
  tickTime: () => 1000 / SECOND,
  resources,
  setup,
  isSound,
  act(world, action) {
    const { player } = playerOf(world);
    if (action === 'grab') return grab(world);
    if (action === player.heading) return false;
    player.heading = action;
    return true;
  },
  systems: [...steering, move, ...contacts, ...comings, measure, judge],
  snapshot,
  createBot,
});
