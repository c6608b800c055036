// One sheet at a time lies over the frame, and nothing ticks behind it.
import type { Store } from '../store.js';
import { pause } from './play.js';

export function openSheet(store: Store, name: string): void {
  const { shown } = store;
  if (shown.ticking) {
    if (shown.source !== 'player') store.interrupted = shown;
    pause(store);
  }
  store.keep();
  store.sheet = name;
  store.notify('updated');
}

export function closeSheet(store: Store): void {
  const { shown, interrupted, sheet } = store;
  if (!sheet) return;
  store.sheet = store.interrupted = undefined;
  if (interrupted === shown) shown.resume();
  store.notify('updated');
}
