// The visitor as one server knows them, and the sending of their scores.
import { today } from '../cabinet/calendar.js';
import { request, type Outcome } from '../page/server/client.js';
import { identityAt, tokenOf, type Identity } from '../page/server/identity.js';
import type { Terms } from './game.js';
import { isEarly, isOpen, Outbox, type Entry } from './outbox.js';
import { isFinal, USUAL_GRACE, type Period, type Receipt } from './protocol.js';

/** After so many, an entry waits for the next page. */
const MOST_FAILURES = 3;

/** Hears of every change, and of what came of an entry. */
export type Listener = (entry?: Entry, outcome?: Outcome<Receipt>) => void;

export const isAboutName = ({ refusal }: Outcome<unknown>): boolean =>
  /^(name|abuse)$/.test(`${refusal?.code}`);

/** The visitor's own date, which the server needs only under `timezone="local"`. */
export const dayFor = ({ timezone }: Terms): { day?: string } =>
  timezone === 'local' ? { day: today(timezone) } : {};

/** The tab that a list opens on, unless the page says otherwise. */
export const usualPeriod = ({ seed }: Terms): Period => (seed === 'daily' ? 'day' : 'all');

const players = new Map<string, Player>();

/**
 * A page's leaderboards share one player for each server, so that each score is sent once.
 * A fresh JWT makes a new one, who tries again whatever the last was refused.
 */
export function playerAt(src: string, member = ''): Player {
  const key = `${src} ${member}`;
  if (!players.has(key)) players.set(key, new Player(src, member));
  return players.get(key)!;
}

export class Player {
  readonly listeners = new Set<Listener>();
  /** A JWT, or empty for a guest. */
  readonly member: string;
  readonly identity: Identity;
  readonly outbox: Outbox;
  /** The tab that is open on each of the page's lists. A place is given for that one. */
  readonly tabs = new Map<string, Period>();
  /** The minutes after midnight in which the server takes yesterday's game. */
  grace = USUAL_GRACE;
  /** Goes up when the name is given, changed or removed, which every list must follow. */
  namings = 0;
  readonly #src: string;
  /** By recording, the tries that a server which was there did not take. */
  readonly #failures = new Map<string, number>();
  readonly #waitedFor = new Set<number>();
  #sending = Promise.resolve(true);
  /** A round of sending has yet to begin, and will take whatever is unsent by then. */
  #queued = false;

  constructor(src: string, member: string) {
    this.#src = src;
    this.member = member;
    this.identity = identityAt(src);
    this.outbox = new Outbox(src);
  }

  /** What a guest has agreed to be listed as. A member's name is for the server to say. */
  get name(): string | undefined {
    return this.member ? undefined : this.identity.value.name;
  }

  /** Their scores are sent without asking. */
  get hasJoined(): boolean {
    return !!(this.member || this.name);
  }

  ask<T>(path: string, method?: string, body?: object): Promise<Outcome<T>> {
    const bearer = this.member || this.identity.value.token;
    // A cache goes by the address alone, and would answer with what a stranger sees.
    const own = bearer && !method ? '?_own=1' : '';
    return request(`${this.#src}/v1/${path}${own}`, bearer, method, body);
  }

  agree(name: string): void {
    // The visitor was not asked about a day that has closed, and should hear no refusal of it.
    if (!this.name) this.outbox.decline((entry) => !isOpen(entry, this.grace));
    this.identity.change({ token: tokenOf(this.identity), name });
    this.namings++;
    this.tell();
  }

  async rename(name: string): Promise<Outcome<unknown>> {
    const outcome = await this.ask('player', 'PUT', { name });
    if (outcome.answer) this.agree(name);
    return outcome;
  }

  /** The token stays, or the visitor's recordings would seem stolen and their attempts unused. */
  async leave(): Promise<Outcome<unknown>> {
    await this.#sending;
    const outcome = await this.ask('player', 'DELETE');
    if (outcome.answer) {
      if (this.name) this.identity.change({ name: undefined });
      this.namings++;
      this.outbox.decline(() => true);
      this.tell();
    }
    return outcome;
  }

  /** Sends what is unsent, if the visitor has agreed. False if the server was away or busy. */
  send(): Promise<boolean> {
    if (this.#queued) return this.#sending;
    this.#queued = true;
    return (this.#sending = this.#sending.then(async () => {
      this.#queued = false;
      let answered = true;
      for (const [key] of this.outbox.entries) answered = (await this.#post(key)) && answered;
      return answered;
    }));
  }

  tell(entry?: Entry, outcome?: Outcome<Receipt>): void {
    for (const listener of [...this.listeners]) listener(entry, outcome);
  }

  async #post(key: string): Promise<boolean> {
    const { outbox, name } = this;
    // Another tab may have sent it meanwhile.
    const entry = outbox.unsent.value[key];
    if (!this.hasJoined || !entry || isEarly(entry)) return true;
    const { recording, terms, list, date, post: other } = entry;
    const failures = this.#failures.get(recording) ?? 0;
    if (failures >= MOST_FAILURES) return true;
    // Another tab's post gets until the next try, as that tab may have been closed.
    if (other && this.#waitedFor.size < this.#waitedFor.add(other).size) return false;
    outbox.replace(key, entry, { ...entry, post: Math.random() });
    const tab = this.tabs.get(list) ?? usualPeriod(terms);
    const period = tab === 'yesterday' ? 'day' : tab;
    const post = { ...terms, ...dayFor(terms), recording, name, period };
    const outcome = await this.ask<Receipt>('scores', 'POST', post);
    outbox.replace(key, entry, { ...entry, post: undefined });
    const { answer, refusal, delay } = outcome;
    const verdict = outbox.verdictOn(list);
    if (answer) {
      outbox.close(key, entry, 'settled');
      const earlier = verdict.value.refusal;
      const isPast = answer.pastDay && period === 'day';
      const place = { rank: answer.rank, period: isPast ? 'yesterday' : period, date } as const;
      verdict.change({
        place: answer.best ? place : undefined,
        refusal: isFinal(earlier) ? earlier : undefined,
      });
    } else if (name && isAboutName(outcome)) this.identity.change({ name: undefined });
    else if (refusal) {
      // The verdict is on this game alone, so the next best has its turn.
      if (isFinal(refusal)) outbox.close(key, entry, 'settled', entry.ids?.slice(0, 1));
      else this.#failures.set(recording, MOST_FAILURES);
      verdict.change({ refusal: { ...refusal, date } });
    } else if (delay === 'time') {
      // The server may have been held up, or may never get through so long a game.
      this.#failures.set(recording, failures + 1);
      outbox.setAside(key, { ...entry, post: undefined });
    }
    this.tell(entry, outcome);
    return !!(answer ?? refusal);
  }
}
