// A leaderboard's server for the browser in Node. Its days are the real server's.
import { inspect, replay } from '../../components/engine.js';
import { dayOfSeed } from '../../integrations/referee/days.js';
import { STATUSES } from '../../integrations/referee/refusal.js';

const GRACE_MS = 3_600_000;

export class Server {
  up = true;
  /** Each post that it has taken, as `{ recording, date, score }`. */
  taken = [];
  requests = 0;
  #browser;

  constructor(browser) {
    this.#browser = browser;
    browser.fetch = async (_, { body }) => {
      this.requests++;
      if (!this.up) throw new TypeError('Failed to fetch');
      const [status, answer] = this.#answer(JSON.parse(body));
      return { status, ok: status === 200, headers: { has: () => true }, json: async () => answer };
    };
  }

  /** Why it would not take a game of this date just now. */
  refusalOf(date) {
    try {
      return void (date && dayOfSeed(date, 'UTC', this.#browser.now, GRACE_MS));
    } catch ({ code, message }) {
      return { code, error: message };
    }
  }

  bestOn = (day) => Math.max(0, ...this.taken.map(({ date, score }) => (date === day ? score : 0)));

  #answer({ recording, seed }) {
    const date = seed === 'daily' ? inspect(recording).options.seed : '';
    const refusal = this.refusalOf(date);
    if (refusal) return [STATUSES[refusal.code], refusal];
    const { score, status } = replay(recording).state;
    if (status === 'playing') return [422, { code: 'recording', error: 'It is not over.' }];
    this.taken.push({ recording, date, score });
    return [200, { score, best: this.bestOn(date), rank: 1, pastDay: null }];
  }
}
