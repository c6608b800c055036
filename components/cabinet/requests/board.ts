import type { Store } from '../store.js';

/** Follows a change of `own` or `watched` that puts another game on the board. */
export function switchBoard(store: Store): void {
  store.sheet = store.interrupted = undefined;
  store.setCount(0);
  store.notify('switched');
  store.changed();
}
