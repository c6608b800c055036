import { actionToward } from '../../core/controls.js';
import type { Store } from '../store.js';
import { go } from './games.js';
import { play } from './play.js';

/** A new direction sets a paused real-time game going at once. One that was already held does not. */
function resumes({ shown, sheet, push }: Store): boolean {
  if (sheet || !shown.realTime || shown.source !== 'player') return false;
  const wasHeld = shown.rules.controls.hold && push.some(Boolean);
  return shown.status === 'paused' && !wasHeld;
}

/** Plays what the game's controls make of a push along a vector. No push at all is letting go. */
export function steer(store: Store, x: number, y: number, player = 1): boolean {
  const { shown, watched } = store;
  const action = actionToward(shown.rules.controls, x, y);
  if ((x || y) && resumes(store)) go(store);
  store.push = watched ? [0, 0] : [x, y];
  if (!x && !y && !(shown.running && shown.source === 'player')) return false;
  if (!action && shown.world.status !== 'playing') store.notify('refused');
  return !!action && play(store, action, player);
}
