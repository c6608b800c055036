import { checksum } from '../core/hash.js';
import { fail } from '../core/text.js';
import { Drawer } from '../page/storage/drawer.js';
import type { Level } from './children.js';

/** `docs/formats.md` describes it. Levels go by name, so that a pack can be added to or reordered. */
interface Stored {
  won: string[];
  opened: string[];
  current?: string;
}

const open = (stored: Stored): Stored =>
  [stored.won, stored.opened].every(Array.isArray) ? stored : fail('The progress is damaged.');

/** Each level's names: from its `id`, which outlasts a change to its rules, and from those rules. */
function namesOf(levels: Level[]): string[][] {
  const rules = levels.map(({ game }) => game.rulesName ?? game.localName);
  return levels.map(({ game: { id } }, index) => {
    const alike = levels.filter((_, other) => rules[other] === rules[index]);
    // Where rules do not tell levels apart, an `id` alone does, and the rest go by their order.
    const place = alike.filter(({ game }) => !game.id || !alike[1]).indexOf(levels[index]);
    return [id && `#${id}`, place < 0 ? '' : `${rules[index]} ${place}`]
      .filter(Boolean)
      .map(checksum);
  });
}

/** Which levels a visitor has won and opened. It lives on in memory if nothing can be stored. */
export class Progress {
  readonly drawer?: Drawer<Stored>;
  #names: string[][] = [];
  #won = new Set<string>();
  #opened = new Set<string>();
  #current?: string;

  /** With no `place`, nothing is stored. */
  constructor(place?: string) {
    if (place) this.drawer = new Drawer(`levels:${place}`, open);
    this.#current = this.merge()?.current;
  }

  set levels(levels: Level[]) {
    this.#names = namesOf(levels);
  }

  /** Takes in what is stored, which another tab may have added to. */
  merge(): Stored | undefined {
    const stored = this.drawer?.read();
    for (const name of stored?.won ?? []) this.#won.add(name);
    for (const name of stored?.opened ?? []) this.#opened.add(name);
    return stored;
  }

  isWon(index: number): boolean {
    return this.#isIn(this.#won, index);
  }

  isOpen(index: number): boolean {
    return !index || this.isWon(index) || this.isWon(index - 1) || this.#isIn(this.#opened, index);
  }

  get complete(): boolean {
    return this.#names.length > 0 && this.#names.every((_, index) => this.isWon(index));
  }

  /** The level that the visitor was last at, or else the first that is still to be won. */
  get latest(): number {
    const current = this.#names.findIndex((names) => names.includes(this.#current!));
    const waiting = this.#names.findIndex((_, index) => !this.isWon(index));
    return Math.max(0, current < 0 ? waiting : current);
  }

  tick(index: number): void {
    for (const name of this.#names[index]) this.#won.add(name);
  }

  /** Notes that the visitor is at a level, and whether they have just won it. */
  note(index: number, won = false): void {
    this.merge();
    if (won) this.tick(index);
    this.#names.forEach((names, each) => {
      if (this.isOpen(each)) for (const name of names) this.#opened.add(name);
    });
    [this.#current] = this.#names[index];
    this.drawer?.write({ won: [...this.#won], opened: [...this.#opened], current: this.#current });
  }

  #isIn(set: Set<string>, index: number): boolean {
    return !!this.#names[index]?.some((name) => set.has(name));
  }
}
