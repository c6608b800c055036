// Bounds what each client may ask and store, so that none can spoil the server for the others.
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { DAY_MS, MINUTE_MS } from '../../../components/cabinet/calendar.js';
import { forgetEnded, spend, type Allowance } from './database/allowances.js';
import type { Database } from './database/tables.js';
import { counted, refuse } from '../../referee/refusal.js';
import type { Settings } from './settings.js';

/** About what a post or a claim takes in the database, besides its recording. */
export const ROWS_BYTES = 1024;

/** The ended allowances go with a post, and at most this often. A timer would keep the database awake. */
const SWEEP_MS = 10 * MINUTE_MS;

/** One client's, for a day. */
export interface Allowances {
  lists: Allowance;
  room: Allowance;
  claims(prize: string): Allowance;
}

export function allowancesOf(client: string, settings: Settings): Allowances {
  const { maxLists, maxStored, maxClaims } = settings;
  const daily = (what: string, limit: number, ...refusal: Allowance['refusal']): Allowance => ({
    name: `${what} ${client}`,
    limit,
    lastsMs: DAY_MS,
    refusal,
  });
  const tooMuch = (what: string, limit: number, unit: string): string =>
    `Too ${what} from this network address: the limit is ${counted(limit)} ${unit} a day.`;
  return {
    lists: daily('lists', maxLists, 'lists', tooMuch('many new lists', maxLists, 'lists')),
    room: daily('room', maxStored * 1024, 'rate', tooMuch('much to store', maxStored, 'KB')),
    claims: (prize) =>
      daily(`claims ${prize}`, maxClaims, 'network', tooMuch('many claims', maxClaims, 'claims')),
  };
}

/**
 * Gives a function that counts a request, and refuses one too many. A read is counted only in its own
 * process, since counting it in the database would cost more than answering it.
 */
export function rateLimit(
  database: Database,
  { maxReads, maxPosts }: Settings,
  now: () => number,
): (client: string, isRead: boolean) => Promise<void> {
  const [reads, posts] = Object.entries({ reads: maxReads, posts: maxPosts }).map(
    ([keyPrefix, points]) => new RateLimiterMemory({ keyPrefix, points, duration: 60 }),
  );
  const tooMany = ({ points, keyPrefix }: RateLimiterMemory): string =>
    `Too many requests: the limit is ${counted(points)} ${keyPrefix} a minute.`;
  let sweptAt = -Infinity;

  return async (client, isRead) => {
    const limiter = isRead ? reads : posts;
    await limiter.consume(client).catch(({ msBeforeNext }: { msBeforeNext: number }) => {
      refuse('rate', tooMany(limiter), Math.ceil(msBeforeNext / 1000));
    });
    if (isRead) return;
    if (now() - sweptAt > SWEEP_MS) {
      sweptAt = now();
      await database.write((queries) => forgetEnded(queries, sweptAt));
    }
    // SQLite has no other process to count with.
    if (database.kind === 'sqlite') return;
    const allowance = { name: `posts ${client}`, limit: maxPosts, lastsMs: MINUTE_MS };
    await spend(database.queries, { ...allowance, refusal: ['rate', tooMany(posts)] }, now());
  };
}
