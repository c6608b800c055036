// What a leaderboard asks and tells the visitor, and what their answers do.
import type { Wording } from '../page/wording.js';
import type { Board } from './board.js';
import type { Outcome } from './client.js';
import type { Question } from './form.js';
import { rankText } from './list.js';
import type { Receipt, Refusal } from './protocol.js';
import { text } from './text.js';

/** Worded when it is drawn, as the language may change meanwhile. */
type Note = (wording: Wording) => string;

const noteOf =
  (key: string): Note =>
  (wording) =>
    wording.say(`leaderboard.${key}`);

/** A refusal that a visitor can come by has its own words. The others keep the server's. */
export function refusalText({ code, error }: Refusal, wording: Wording): string {
  const key = `leaderboard.refused.${code}`;
  return wording.say(key in text ? key : 'leaderboard.refused', { cause: error });
}

export class Dialogue {
  /** The latest news is bad. */
  troubled = false;
  readonly #changed: () => void;
  #note?: Note;
  #opened?: 'name' | 'remove';
  /** The name as last sent, which a refusal must not make the visitor type again. */
  #typed = '';

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** With no key, takes the news down. */
  tell(key?: string): void {
    this.#show(key ? noteOf(key) : undefined);
  }

  tellFailure({ refusal }: Outcome<unknown>): void {
    this.#show(refusal ? (wording) => refusalText(refusal, wording) : noteOf('offline'), true);
  }

  tellReceipt({ rank, best, pastDay }: Receipt): void {
    if (!best) return this.tell('repeated');
    this.#show((wording) => {
      const placed = wording.say('leaderboard.placed', {
        rank: rankText(rank, wording),
        score: best,
      });
      return pastDay ? `${wording.day(Date.parse(pastDay))} · ${placed}` : placed;
    });
  }

  open(opened?: 'name' | 'remove'): void {
    this.#opened = opened;
    this.tell();
  }

  news(board: Board, wording: Wording): string {
    const { unsentScore: score, player, away, outcome } = board;
    if (this.#note) return this.#note(wording);
    if (score && player.identity.value.name) {
      return wording.say(`leaderboard.${away ? 'kept' : 'sending'}`, { score });
    }
    return away && outcome?.answer ? wording.say('leaderboard.offline') : '';
  }

  question(board: Board, wording: Wording): Question | undefined {
    const { player, unsentScore: score } = board;
    const { name } = player.identity.value;
    const cancel = (): void => this.open();
    const withName =
      (use: (name: string) => unknown) =>
      (typed: string): void => {
        this.#typed = typed;
        if (typed) use(typed);
        else this.#show(noteOf('refused.name'), true);
      };

    if (!name && score) {
      return {
        heading: wording.say('leaderboard.ask', { score }),
        name: this.#typed,
        notice: wording.say('leaderboard.notice'),
        yes: 'submit',
        submit: withName((typed) => {
          this.open();
          player.agree(typed);
        }),
        others: { decline: () => (this.open(), player.drop(({ list }) => list === board.list)) },
      };
    }
    if (this.#opened === 'remove') {
      return {
        heading: wording.say('leaderboard.confirm'),
        yes: 'remove',
        submit: () => this.#settle(player.leave(), 'removed'),
        others: { cancel },
      };
    }
    return (
      this.#opened && {
        heading: wording.say('leaderboard.name'),
        name: name ?? '',
        yes: 'submit',
        submit: withName((typed) => this.#settle(player.rename(typed))),
        others: { remove: () => this.open('remove'), cancel },
      }
    );
  }

  async #settle(request: Promise<Outcome<unknown>>, done?: string): Promise<void> {
    const outcome = await request;
    if (!outcome.answer) return this.tellFailure(outcome);
    this.#typed = '';
    this.#opened = undefined;
    this.tell(done);
  }

  #show(note?: Note, troubled = false): void {
    this.#note = note;
    this.troubled = troubled;
    this.#changed();
  }
}
