// The cabinet has no clock: it is told when a step's time has passed.
import type { Store } from '../store.js';
import { refuse } from './watch.js';

/** Takes a step of a real-time game or a recording. The bot has its say first. */
export function beat(store: Store): void {
  const { own, watched } = store;
  store.notify('beat');
  if (!watched) return own.tick();
  try {
    watched.tick();
  } catch (error) {
    refuse(store, error);
  }
}

/** Takes time from the visitor's game, if it is turn-based and has a limit. */
export function spend(store: Store, milliseconds: number): void {
  store.own.spend(milliseconds);
}

/** Adds to how long the game shown has been played. */
export function addPlayTime(store: Store, milliseconds: number): void {
  store.shown.playTime += milliseconds;
}

/** Tells the page that the game shown has changed, which it should hear once a frame at most. */
export function reportChange(store: Store): void {
  store.reached('change', store.shown);
}
