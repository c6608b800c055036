import { randomName } from '../../cabinet/seed.js';
import { Drawer } from '../../page/storage/drawer.js';
import { RESULTS } from '../../page/storage/keys.js';
import { EMPTY_BOOK, merge, openBook, type Book } from '../../results/book.js';
import { readEarlier } from './earlier.js';

/** `counter` names this browser in the book's counts. */
type Stored = Book & { counter: string };

export type Change = (book: Book, counter: string) => Book;

/** Each has an entry of its own, so that it can make room while its result stays. */
const recordingDrawer = (id: string): Drawer<string> =>
  new Drawer(`recording:${id}`, ([recording]: [string]) => `${recording}`);

/** A series leaves the recordings to the book of each result's rules. */
const idsIn = (book = EMPTY_BOOK): string[] =>
  book.results.flatMap(({ id, rules }) => (rules ? [] : id));

/** One book and its recordings: as all tabs have stored them, and with what only this page knows. */
export class Archive {
  /** By id, those of the results that were added here or that an earlier release kept. */
  readonly recordings = new Map<string, string>();
  readonly #rulesName: string;
  readonly #drawer: Drawer<Stored>;
  readonly #usesStorage: () => boolean;
  readonly #ownCounter = randomName();
  #stored?: Stored;
  /** What is stored and what was added here. */
  #known = EMPTY_BOOK;
  /** That and what earlier releases kept, whose lines an older tab goes on changing. */
  #whole?: Book;
  #earlier?: Book;
  /** This page has something to store. */
  #contributes = false;
  /** Storage lacks some of it: there was no room, or another tab wrote at the same moment. */
  #behind = false;

  constructor(rulesName: string, usesStorage: () => boolean) {
    this.#rulesName = rulesName;
    this.#usesStorage = usesStorage;
    // With no space in its key, no older script takes a seed in it for a day that is over.
    this.#drawer = new Drawer(RESULTS + rulesName.replaceAll(' ', '&'), openBook<Stored>);
  }

  get key(): string {
    return this.#drawer.key;
  }

  get book(): Book {
    if (!this.#usesStorage()) return this.#known;
    if (this.#drawer.change) {
      const stored = (this.#stored = this.#drawer.read());
      this.#known = merge(this.#known, stored);
      this.#behind = !!stored && JSON.stringify(merge(stored)) !== JSON.stringify(this.#known);
      this.#whole = undefined;
    }
    this.#earlier ??= readEarlier(this.#rulesName, this.#known, this.recordings);
    return (this.#whole ??= merge(this.#known, this.#earlier));
  }

  recordingOf(id: string): string | undefined {
    return (
      this.recordings.get(id) ?? (this.#usesStorage() ? recordingDrawer(id).read() : undefined)
    );
  }

  /** An older script may have written since. */
  rereadEarlier(): void {
    this.#earlier = this.#whole = undefined;
  }

  /** Changes the book, in storage too if `stores`. False if there was no room. */
  change(changed: Change, stores: boolean): boolean {
    const { book } = this;
    const stored = stores && this.#write((counter) => changed(book, counter));
    // What is not stored is counted apart, as another tab may go on from the stored counts.
    if (!stored) this.#known = changed(book, this.#ownCounter);
    this.#contributes ||= stores;
    this.#whole = undefined;
    const kept = idsIn(this.#known);
    this.recordings.forEach((_, id) => kept.includes(id) || this.recordings.delete(id));
    return stored || !stores;
  }

  /** Stores what was added here, if storage lacks it. */
  catchUp(): void {
    if (this.#contributes && this.book && this.#behind) this.#write(() => this.#known);
  }

  #write(bookFor: (counter: string) => Book): boolean {
    const counter = this.#stored?.counter ?? this.#ownCounter;
    const book = bookFor(counter);
    const [before, after] = [this.#stored, book].map(idsIn);
    const stored = { ...this.#stored, ...book, counter };
    this.#behind = !this.#drawer.write(stored);
    if (this.#behind) return false;
    this.#known = book;
    this.#stored = stored;
    for (const id of before) if (!after.includes(id)) recordingDrawer(id).write();
    // The newest comes last, as it may need the room of the others.
    for (const id of after.reverse()) {
      const recording = !before.includes(id) && this.recordings.get(id);
      if (recording) recordingDrawer(id).write([recording]);
    }
    return true;
  }
}
