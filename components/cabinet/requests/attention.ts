// What the visitor and the page do around a game.
import type { Surroundings } from '../state.js';
import type { Store } from '../store.js';
import { pause, release } from './play.js';

/**
 * The visitor is no longer with the game. True if that paused it. The bot and recordings are
 * not paused: their clock waits by itself while out of sight.
 */
export function lookAway(store: Store, mayPause = true): boolean {
  const { shown } = store;
  const pauses = mayPause && shown.ticking && shown.source === 'player';
  store.attention.engaged = false;
  if (pauses) pause(store);
  else release(store);
  store.keep();
  store.notify('updated');
  return pauses;
}

/** The game lost the focus. One that the page is steering does not need it. */
export function blur(store: Store): void {
  if (lookAway(store, !store.attention.remote)) store.blurredAt = store.shown.state;
}

export function setVisible(store: Store, visible: boolean): void {
  const before = store.attention.visible;
  store.attention.visible = visible;
  if (!visible) lookAway(store);
  else if (!before) store.changed([]);
}

/** The visitor clicked or tapped the game. */
export function engage(store: Store): void {
  store.attention.engaged = true;
  store.notify('updated');
}

export function noteTouchScreen(store: Store): void {
  store.attention.touchScreen = true;
  store.notify('updated');
}

export function setSurroundings(store: Store, surroundings: Surroundings): void {
  const calmed = surroundings.calm && !store.surroundings.calm;
  if (calmed && store.shown.source === 'bot') pause(store);
  store.surroundings = surroundings;
  store.changed();
}
