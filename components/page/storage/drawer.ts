import { checksum } from '../../core/hash.js';

const PREFIX = 'arcade-elements:';
const FORMAT_VERSION = 1;

/** The characters that all games together may keep: a tenth of what browsers give a site. */
const CAP = 500_000;

/** When room is needed, the oldest of the first kind goes first. */
const KINDS = ['aside', 'save', 'scores'];

/** `version.checksum.time.json`, where the checksum covers the time and the JSON. */
const ENVELOPE = /^(\d+)\.(\w+)\.((\d+)\.([^]*))$/;

/** Removes our own oldest entries until `needed` more characters fit, but never scores for a save. */
function makeRoom(key: string, needed: number): boolean {
  const kindOf = (name: string): number => KINDS.indexOf(name.split(':')[1]);
  const others = Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX) && name !== key)
    .map((name) => {
      const text = localStorage.getItem(name) ?? '';
      const time = parseInt(text.split('.', 3)[2]) || 0;
      return { name, time, kind: kindOf(name), size: name.length + text.length };
    });
  let excess = others.reduce((sum, { size }) => sum + size, needed - CAP);
  const spare = others
    .filter(({ kind }) => kind <= kindOf(key))
    .sort((a, b) => a.kind - b.kind || a.time - b.time);
  if (spare.reduce((left, { size }) => left - size, excess) > 0) return false;
  for (const { name, size } of spare) {
    if (excess > 0) localStorage.removeItem(name);
    excess -= size;
  }
  return true;
}

function store(key: string, text: string): boolean {
  const fits = makeRoom(key, key.length + text.length);
  if (fits) localStorage.setItem(key, text);
  return fits;
}

/** One entry in local storage. Blocked, full or damaged storage never makes it throw. */
export class Drawer<T> {
  readonly key: string;
  readonly #open: (data: never) => T;
  /** The text last read or written without fault, which need not be checked again. */
  #sound?: string;

  /** `open` checks stored data whole and makes it usable, or throws. */
  constructor(kind: 'save' | 'scores', name: string, open: (data: never) => T) {
    this.key = `${PREFIX}${kind}:${name}`;
    this.#open = open;
  }

  read(): T | undefined {
    try {
      const text = localStorage.getItem(this.key) ?? '';
      const [, version, sum, body, , json] = ENVELOPE.exec(text) ?? [];
      if (+version !== FORMAT_VERSION || checksum(body) !== sum) return undefined;
      const value = this.#open(JSON.parse(json) as never);
      this.#sound = text;
      return value;
    } catch {
      return undefined;
    }
  }

  /** Stores data, or with none removes the entry. What cannot be read is set aside first. */
  write(data?: object): boolean {
    try {
      const old = localStorage.getItem(this.key);
      if (old && old !== this.#sound && !this.read()) {
        const aside = `${PREFIX}aside:${checksum(old)}:${this.key.slice(PREFIX.length)}`;
        if (!makeRoom(this.key, aside.length + old.length)) return false;
        localStorage.setItem(aside, old);
      }
      if (!data) {
        localStorage.removeItem(this.key);
        return true;
      }
      const body = `${Date.now()}.${JSON.stringify(data)}`;
      return store(this.key, (this.#sound = `${FORMAT_VERSION}.${checksum(body)}.${body}`));
    } catch {
      return false;
    }
  }
}
