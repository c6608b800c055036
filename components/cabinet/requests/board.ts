import type { Store } from '../store.js';
import { closeSheet } from './sheets.js';

/** Follows a change of `own` or `watched` that puts another game on the board. */
export function switchBoard(store: Store): void {
  closeSheet(store);
  store.notify('switched');
  store.changed();
}
