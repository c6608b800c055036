// A real-time game gives the visitor a moment to get ready before it goes on.
import type { Store } from '../store.js';
import { go } from './games.js';
import { closeSheet } from './sheets.js';

const COUNT_FROM = 3;

/** `go`, for a button or a key. */
export function proceed(store: Store): void {
  const { realTime, source, status, world } = store.shown;
  const waits = status === 'paused' || (status === 'won' && !world.over);
  if (!realTime || source !== 'player' || !waits) return go(store);
  closeSheet(store);
  store.attention.engaged = true;
  store.setCount(COUNT_FROM);
}

export function countDown(store: Store): void {
  store.setCount(store.count - 1);
  if (!store.count) go(store);
}
