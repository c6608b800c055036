import { StoredEntry } from './entry.js';
import { storeWithRoom } from './room.js';

/** An entry for which lesser ones make room, and which other tabs may change. */
export class Drawer<T> extends StoredEntry<T> {
  protected readonly store = storeWithRoom;

  /** What someone else did to the entry since it was last read or written here, if anything. */
  get change(): 'replaced' | 'emptied' | undefined {
    const text = this.text;
    if (text === this.known) return undefined;
    if (this.parse(text) !== undefined) return 'replaced';
    return this.known ? 'emptied' : undefined;
  }
}
