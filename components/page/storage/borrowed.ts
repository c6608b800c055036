// The elements that go with games store through a game's script. That one alone knows which entries
// a game in play needs.
import { StoredEntry } from './entry.js';
import { put, type Store } from './keys.js';

/** Until a game's script has run, nothing is written that takes more room. */
let store: Store = (key, text) => put({ key, text });

export function borrowStore(lent = store): void {
  store = lent;
}

export class BorrowedDrawer<T> extends StoredEntry<T> {
  protected readonly store: Store = (...entry) => store(...entry);
}
