// The visitor as one server knows them, and the scores that they have yet to send it.
import { checksum } from '../core/hash.js';
import { request, type Outcome } from './client.js';
import type { Terms } from './game.js';
import { Kept } from './kept.js';
import type { Period, Receipt, Refusal } from './protocol.js';

/** From the start of a date in UTC, to well after its end in the last time zone. */
const CLOSED_MS = 48 * 3_600_000;

/** A finished game. `docs/formats.md` describes how it is stored. */
export interface Entry {
  /** Names its list, whatever the speed. */
  list: string;
  terms: Terms;
  /** The day of a daily game, or else empty. */
  date: string;
  recording: string;
  score: number;
  /** It came while another list was open, and waits for its own to tell of it. */
  refusal?: Refusal;
}

/** Hears of every change, and of what came of an entry. True if it has told the visitor of that. */
export type Listener = (entry?: Entry, outcome?: Outcome<Receipt>) => boolean;

const isAboutName = ({ refusal }: Outcome<unknown>): boolean =>
  /^(name|abuse)$/.test(`${refusal?.code}`);

/** The visitor's own date, which the server needs only under `timezone="local"`. */
export const dayFor = ({ timezone }: Terms): { day?: string } =>
  timezone === 'local' ? { day: new Date().toLocaleDateString('sv') } : {};

const players = new Map<string, Player>();

/** A page's leaderboards share one player for each server, so that each score is sent once. */
export function playerAt(src: string): Player {
  if (!players.has(src)) players.set(src, new Player(src));
  return players.get(src)!;
}

export class Player {
  readonly listeners = new Set<Listener>();
  /** Neither exists until the visitor has agreed. */
  readonly identity: Kept<{ token?: string; name?: string }>;
  readonly unsent: Kept<Record<string, Entry | undefined>>;
  /** Goes up when the name is given, changed or removed, which every list must follow. */
  namings = 0;
  readonly #src: string;
  #sending = Promise.resolve(true);
  /** A round of sending has yet to begin, and will take whatever is unsent by then. */
  #queued = false;

  constructor(src: string) {
    this.#src = src;
    this.identity = new Kept(`player:${src}`);
    this.unsent = new Kept(`unsent:${src}`);
  }

  get entries(): [key: string, entry: Entry][] {
    return Object.entries(this.unsent.value) as [string, Entry][];
  }

  ask<T>(path: string, method?: string, body?: object): Promise<Outcome<T>> {
    return request(`${this.#src}/v1/${path}`, this.identity.value.token, method, body);
  }

  /** Of the unsent games of one list and date, only the best could get a line. */
  keep(entry: Entry): void {
    const { list, terms, date } = entry;
    // A question that was passed over on an earlier day gives way to today's.
    if (!this.identity.value.name) this.drop((other) => other.list === list && other.date < date);
    const key = checksum(`${list} ${terms.speed} ${date}`);
    const { score = 0, refusal } = this.unsent.value[key] ?? {};
    if (refusal || entry.score > score) this.unsent.change({ [key]: entry });
    this.#tell();
  }

  /** No one is asked for a name for a daily game that closed long ago. */
  dropClosed(): void {
    if (!this.identity.value.name)
      this.drop(({ date }) => Date.parse(date) < Date.now() - CLOSED_MS);
  }

  drop(chosen: (entry: Entry) => boolean): void {
    for (const [key, entry] of this.entries) {
      if (chosen(entry)) this.unsent.change({ [key]: undefined });
    }
    this.#tell();
  }

  agree(name: string): void {
    const words = [...crypto.getRandomValues(new Uint32Array(5))];
    const fresh = words.map((word) => word.toString(16).padStart(8, '0')).join('');
    this.identity.change({ token: this.identity.value.token ?? fresh, name });
    this.namings++;
    this.#tell();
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
      this.identity.change({ name: undefined });
      this.namings++;
      this.drop(() => true);
    }
    return outcome;
  }

  /** Sends what is unsent, if the visitor has agreed. False if some of it has to be tried again. */
  send(period: Period): Promise<boolean> {
    if (this.#queued) return this.#sending;
    this.#queued = true;
    return (this.#sending = this.#sending.then(async () => {
      this.#queued = false;
      let settled = true;
      for (const [key] of this.entries) settled = (await this.#post(key, period)) && settled;
      return settled;
    }));
  }

  async #post(key: string, period: Period): Promise<boolean> {
    // Another tab may have sent it meanwhile.
    const entry = this.unsent.value[key];
    const { name } = this.identity.value;
    if (!name || !entry) return true;
    const { recording, terms, refusal } = entry;
    const post = { ...terms, ...dayFor(terms), recording, name, period };
    const outcome = refusal ? { refusal } : await this.ask<Receipt>('scores', 'POST', post);
    const settled = !!(outcome.answer ?? outcome.refusal);
    const told = this.#tell(entry, outcome);
    if (isAboutName(outcome)) this.identity.change({ name: undefined });
    else if (settled && this.unsent.value[key]?.recording === recording) {
      const done = told || outcome.answer;
      if (done || !refusal)
        this.unsent.change({ [key]: done ? undefined : { ...entry, ...outcome } });
    }
    return settled;
  }

  #tell(entry?: Entry, outcome?: Outcome<Receipt>): boolean {
    return [...this.listeners].map((listener) => listener(entry, outcome)).includes(true);
  }
}
