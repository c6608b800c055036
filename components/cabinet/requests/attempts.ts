// Under `attempts`, only so many games of a seed count. A feature keeps the tally.
import type { Store } from '../store.js';
import { deal } from './deal.js';
import { go } from './games.js';
import { takeOver } from './play.js';

export function noteAttempts(store: Store, used: number): void {
  store.attemptsUsed = used;
  store.notify('updated');
}

/** Drops the visitor's copy of an attempt that has been finished in another tab. */
export function withdraw(store: Store): void {
  store.keep();
  store.notify('abandoned', false);
  deal(store, false);
}

/** Sets the visitor's game aside for one with a random seed, which counts for nothing. */
export function practise(store: Store): void {
  const { rules, options } = store;
  takeOver(store);
  deal(store, true, { rules, options: { ...options, seed: 'random' }, stake: 'practice' });
  go(store);
}
