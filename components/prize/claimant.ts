// Trades a win for one prize's code, and keeps the win until there is a code. It draws nothing.
import { nextWait, request, type Outcome } from '../page/server/client.js';
import { identityAt, tokenOf } from '../page/server/identity.js';
import { onAbort } from '../page/shared.js';
import { subjectOf } from './member.js';
import type { Award, Claim, Message } from './protocol.js';
import { Purse } from './purse.js';
import type { Settings } from './settings.js';

export interface Observer {
  changed(): void;
  /** This browser has a code that it did not have before. */
  claimed(code: string): void;
}

export class Claimant {
  /** A request is on its way. */
  busy = false;
  /** Of the latest request. */
  outcome?: Outcome<Award>;
  /** The owner's words, once the server has asked for an e-mail address. */
  consent?: string;
  /** The text key of what the visitor has to do, where the server's answer does not say. */
  advice?: string;
  readonly #src: string;
  readonly #name: string;
  readonly #purse: Purse;
  readonly #observer: Observer;
  readonly #signal: AbortSignal;
  #member: string;
  /** Only until the server has answered, and never in storage. */
  #email?: string;
  /** The win or the member changed while a request was on its way. */
  #outdated = false;
  #retry?: ReturnType<typeof setTimeout>;
  #wait = 0;

  constructor({ src, name, member }: Settings, observer: Observer, signal: AbortSignal) {
    this.#src = src;
    this.#name = name;
    this.#member = member;
    this.#purse = new Purse(src, name);
    this.#observer = observer;
    this.#signal = signal;
    onAbort(signal, () => clearTimeout(this.#retry));
    addEventListener('online', () => this.#wait && this.claim(), { signal });
    addEventListener('storage', observer.changed, { signal });
    if (this.#purse.due) this.claim();
  }

  get code(): string | undefined {
    return this.#purse.codeOf(this.#member);
  }

  /** Its code may be empty. */
  get hasPrize(): boolean {
    return this.code !== undefined;
  }

  get message(): Message {
    return this.hasPrize ? this.#purse.message : {};
  }

  get hasWin(): boolean {
    return !!this.#purse.recording;
  }

  /** Takes the place of an earlier win, which the server may have refused. */
  keep(recording?: string | null): void {
    if (!recording || this.hasPrize || recording === this.#purse.recording) return;
    this.#purse.recording = recording;
    this.#outdated = true;
  }

  /** Follows a sign-in, a sign-out or a fresh JWT. True if it is now someone else who claims. */
  follow(member: string): boolean {
    if (member === this.#member) return false;
    const isOther = subjectOf(member) !== subjectOf(this.#member);
    const wasRefused = this.outcome?.refusal;
    this.#member = member;
    this.#outdated = true;
    if (isOther) this.outcome = this.consent = this.advice = this.#email = undefined;
    if (wasRefused) this.claim();
    return isOther;
  }

  submit(email: string): void {
    if (/.@./.test(email)) {
      this.#outdated ||= email !== this.#email;
      this.#email = email;
      this.claim();
    } else this.advise('refused.email');
  }

  advise(key?: string): void {
    this.advice = key;
    this.#observer.changed();
  }

  /** Asks for the code, again and again until the server is there. */
  async claim(): Promise<void> {
    if (this.busy || this.hasPrize || this.#signal.aborted) return;
    clearTimeout(this.#retry);
    // The server knows a member's code by this browser too, and would give it to whoever comes next.
    if (!this.#member && this.#purse.hasCode) return this.advise('refused.members');
    const [member, email, token] = [this.#member, this.#email, tokenOf(identityAt(this.#src))];
    const { recording } = this.#purse;
    const claim: Claim = {
      prize: this.#name,
      recording,
      email,
      consent: email && this.consent,
      guest: member ? token : undefined,
    };
    if (recording) this.#purse.due = true;
    this.#outdated = false;
    this.busy = true;
    this.advise();
    const outcome = await request<Award>(`${this.#src}/v1/claims`, member || token, 'POST', claim);
    const { answer, refusal } = outcome;
    this.busy = false;
    if (answer && answer.code !== null) this.#receive(answer.code, member, answer.message);
    if (this.#outdated) return this.claim();

    this.outcome = outcome;
    this.#wait = answer || refusal ? 0 : nextWait(this.#wait);
    if (this.#wait) this.#retry = setTimeout(() => this.claim(), this.#wait);
    else {
      this.#email = undefined;
      this.#purse.due = false;
    }
    if (answer) this.consent = answer.consent ?? undefined;
    if (answer && email && answer.code === null) this.advise('changed');
    else this.advise(refusal?.code === 'recording' && !recording ? 'again' : undefined);
  }

  #receive(code: string, member: string, message?: Message): void {
    const isNews = this.#purse.take(code, member, message);
    this.#observer.changed();
    if (isNews) this.#observer.claimed(code);
  }
}
