import { checksum } from '../../core/hash.js';
import { PREFIX, type Store } from './keys.js';

const FORMAT_VERSION = 1;

/** `version.checksum.time.json`, where the checksum covers the time and the JSON. */
const ENVELOPE = /^(\d+)\.(\w+)\.((\d+)\.([^]*))$/;

/** One entry in local storage. Blocked, full or damaged storage never makes it throw. */
export abstract class StoredEntry<T> {
  protected abstract readonly store: Store;
  readonly key: string;
  /** When what it last read was written, in milliseconds since 1970. */
  time = 0;
  readonly #open: (data: never, time: number) => T;
  /** The text last read or written without fault, which need not be checked again. */
  protected known: string | null = null;

  /** `name` starts with its kind. `open` checks stored data whole and makes it usable, or throws. */
  constructor(name: string, open: (data: never, time: number) => T) {
    this.key = PREFIX + name;
    this.#open = open;
  }

  read(): T | undefined {
    const text = this.text;
    const value = this.parse(text);
    this.known = value === undefined ? null : text;
    return value;
  }

  /**
   * Stores data, or with none removes the entry. What cannot be read is set aside first.
   * False if there was no room; storage that is blocked has no use for any.
   */
  write(data?: object): boolean {
    try {
      const old = localStorage.getItem(this.key);
      if (old && old !== this.known && this.parse(old) === undefined && !this.#setAside(old)) {
        return false;
      }
      const body = `${Date.now()}.${JSON.stringify(data)}`;
      const text = data ? `${FORMAT_VERSION}.${checksum(body)}.${body}` : null;
      if (!text) localStorage.removeItem(this.key);
      else if (!this.store(this.key, text)) return false;
      this.known = text;
    } catch {
      // The game goes on in memory.
    }
    return true;
  }

  protected get text(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  protected parse(text: string | null): T | undefined {
    const [, version, sum, body, time, json] = ENVELOPE.exec(text ?? '') ?? [];
    if (+version !== FORMAT_VERSION || checksum(body) !== sum) return undefined;
    this.time = +time;
    try {
      return this.#open(JSON.parse(json) as never, +time);
    } catch {
      return undefined;
    }
  }

  /** The text moves, so that it does not need its room twice. */
  #setAside(text: string): boolean {
    const aside = `${PREFIX}aside:${checksum(text)}:${this.key.slice(PREFIX.length)}`;
    localStorage.removeItem(this.key);
    if (this.store(aside, text, this.key)) return true;
    localStorage.setItem(this.key, text);
    return false;
  }
}
