// A real-time game gives the visitor a moment to get ready before its clock goes on.
import type { Store } from '../store.js';
import { go } from './games.js';

const COUNT_FROM = 3;

/** `go`, for a button or a key. */
export function proceed(store: Store): void {
  const { shown } = store;
  const begun = shown.status !== 'ready';
  go(store);
  if (
    begun &&
    store.shown === shown &&
    shown.realTime &&
    shown.running &&
    shown.source === 'player'
  )
    store.setCount(COUNT_FROM);
}

export function countDown(store: Store): void {
  store.setCount(store.count - 1);
}
