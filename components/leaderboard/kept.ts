import { StoredEntry } from '../page/storage/entry.js';
import { put, type Store } from '../page/storage/keys.js';

/** Until a game's script has run, entries are only sent and ticked off, which takes no more room. */
let store: Store = (key, text) => put({ key, text });

/** Has a game's script make room from now on. It alone knows which entries a game in play needs. */
export function borrowStore(lent = store): void {
  store = lent;
}

class Drawer<T> extends StoredEntry<T> {
  protected readonly store: Store = (...entry) => store(...entry);
}

/** An object that every tab shares through storage. Changes that cannot be stored live in memory. */
export class Kept<T extends object> {
  readonly #drawer: Drawer<T>;
  #unstored?: Partial<T>;

  constructor(name: string) {
    this.#drawer = new Drawer<T>(name, (data: T) => data);
  }

  get key(): string {
    return this.#drawer.key;
  }

  get value(): Partial<T> {
    const fields = Object.entries({ ...this.#drawer.read(), ...this.#unstored });
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Partial<T>;
  }

  /** A field that is given as undefined goes. */
  change(fields: Partial<T>): void {
    this.#unstored = { ...this.#unstored, ...fields };
    const text = JSON.stringify(this.value);
    const isStored = (): boolean => JSON.stringify({ ...this.#drawer.read() }) === text;
    if (!isStored()) this.#drawer.write(text === '{}' ? undefined : this.value);
    if (isStored()) this.#unstored = undefined;
  }
}
