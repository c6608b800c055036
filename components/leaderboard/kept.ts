import { Drawer } from '../page/storage/drawer.js';

/** An object that every tab shares through storage, or that lives in memory if storage fails. */
export class Kept<T extends object> {
  readonly #drawer: Drawer<T>;
  #unstored?: T;

  constructor(name: string) {
    this.#drawer = new Drawer<T>(name, (data: T) => data);
  }

  get key(): string {
    return this.#drawer.key;
  }

  get value(): Partial<T> {
    return { ...(this.#unstored ?? this.#drawer.read()) };
  }

  /** A field that is given as undefined goes. */
  change(fields: Partial<T>): void {
    const text = JSON.stringify({ ...this.value, ...fields });
    const value: T = JSON.parse(text);
    this.#drawer.write(text === '{}' ? undefined : value);
    this.#unstored = JSON.stringify({ ...this.#drawer.read() }) === text ? undefined : value;
  }
}
