// What one leaderboard knows of its list, and when it asks again. It draws nothing.
import { checksum } from '../core/hash.js';
import { onAbort } from '../page/shared.js';
import { protect } from '../page/storage/room.js';
import type { Outcome } from './client.js';
import type { Terms } from './game.js';
import { dayFor, type Listener, type Player } from './player.js';
import type { Period, Receipt, Standings } from './protocol.js';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;
/** A list is read again when the visitor comes back to it after this long. */
const FRESH_MS = 30_000;

/** Which list to show, and how much of it. */
export interface Wanted {
  game: string;
  terms: Terms;
  period: Period;
  limit: number;
}

export interface Observer {
  changed(): void;
  /** One of this list's entries was sent, or could not be. */
  sent(outcome: Outcome<Receipt>): void;
}

/** A game that is slowed down lands on another list, but is still this leaderboard's to ask about. */
export const nameOfList = (game: string, terms: Terms): string =>
  checksum(JSON.stringify([game, { ...terms, speed: 0 }]));

export class Board {
  readonly player: Player;
  /** Undefined while the list is loading. */
  outcome?: Outcome<Standings>;
  /** The latest try to send or to read found the server away. */
  away = false;
  readonly #observer: Observer;
  readonly #signal: AbortSignal;
  #wanted?: Wanted;
  #readAt = 0;
  #latest = 0;
  #retry?: ReturnType<typeof setTimeout>;
  #wait = FIRST_RETRY_MS;

  constructor(player: Player, observer: Observer, signal: AbortSignal) {
    this.player = player;
    this.#observer = observer;
    this.#signal = signal;
    const { identity, unsent, listeners } = player;
    let { namings } = player;
    const hear: Listener = (entry, outcome) => {
      const own = entry?.list === this.list ? outcome : undefined;
      if (own) observer.sent(own);
      if (own?.answer || namings !== player.namings) this.refresh();
      ({ namings } = player);
      observer.changed();
      return !!own;
    };
    listeners.add(hear);
    onAbort(signal, () => {
      listeners.delete(hear);
      clearTimeout(this.#retry);
    });
    protect(() => [identity.key, unsent.key], signal);
    addEventListener('storage', ({ key }) => this.#hearTab(key), { signal });
    addEventListener('online', () => this.away && this.refresh(), { signal });
    document.addEventListener('visibilitychange', () => this.revisit(), { signal });
  }

  get list(): string | undefined {
    return this.#wanted && nameOfList(this.#wanted.game, this.#wanted.terms);
  }

  /** The best of this list's scores that have yet to be sent, or 0. */
  get unsentScore(): number {
    const { list, player } = this;
    return Math.max(
      0,
      ...player.entries.map(([, entry]) => (entry.list === list ? entry.score : 0)),
    );
  }

  /** No request is made before this is first called. */
  show(wanted: Wanted): void {
    if (JSON.stringify(wanted) === JSON.stringify(this.#wanted)) return;
    this.#wanted = wanted;
    this.outcome = undefined;
    this.player.dropClosed();
    this.refresh();
  }

  revisit(): void {
    if (!document.hidden && Date.now() - this.#readAt > FRESH_MS) this.refresh();
  }

  /** Sends what is unsent and reads the list, again and again until the server is there. */
  async refresh(): Promise<void> {
    if (!this.#wanted || this.#signal.aborted) return;
    const { game, terms, period, limit } = this.#wanted;
    const turn = ++this.#latest;
    this.#readAt = Date.now();
    clearTimeout(this.#retry);
    const sending = this.player.send(period);
    const query = new URLSearchParams({ ...terms, ...dayFor(terms), period, limit } as never);
    const outcome = await this.player.ask<Standings>(`lists/${game}?${query}`);
    const isLatest = (): boolean => turn === this.#latest && !this.#signal.aborted;
    const read = !!(outcome.answer ?? outcome.refusal);
    // A list that is a little old is better than none.
    if (isLatest() && (read || !this.outcome)) this.outcome = outcome;
    this.#observer.changed();
    const sent = await sending;
    if (!isLatest()) return;
    this.away = !sent || !read;
    if (this.away) this.#retryIn(this.#wait);
    this.#wait = this.away ? Math.min(this.#wait * 2, LAST_RETRY_MS) : FIRST_RETRY_MS;
    this.#observer.changed();
  }

  /** A hidden tab goes on only for the sake of a score. */
  #retryIn(wait: number): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => {
      this.#readAt = 0;
      if (this.player.entries[0]) this.refresh();
      else this.revisit();
    }, wait);
  }

  /** The tab that changed storage does the sending, but it may be closed before it has. */
  #hearTab(key: string | null): void {
    const { identity, unsent } = this.player;
    if (key !== identity.key && key !== unsent.key) return;
    this.#readAt = 0;
    if (!this.away) this.#retryIn(FRESH_MS);
    this.#observer.changed();
  }
}
