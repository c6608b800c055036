// Bounds each client's requests: in memory for one process, and in PostgreSQL for any number.
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory, RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Database } from './database/tables.js';
import { digest } from './digest.js';
import { counted, refuse } from './refusal.js';
import type { Settings } from './settings.js';

const MINUTE = 60;

/** Each proxy adds whom it heard from. Whatever comes before the first proxy's is the client's word. */
function addressOf({ socket, headers }: IncomingMessage, proxies: number): string {
  const forwarded = proxies ? `${headers['x-forwarded-for'] ?? ''}`.match(/[^\s,]+/g) : null;
  return forwarded?.slice(-proxies)[0] ?? socket.remoteAddress ?? '';
}

/** Some proxies add the port, and one IPv6 client has a whole /64 to itself. */
function clientAt(address: string): string {
  const bare = address.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  const bytes = ipaddr.isValid(bare) ? ipaddr.process(bare).toByteArray().slice(0, 8) : [];
  return digest(`${bytes}`, 16);
}

/** Gives a function that counts a request, and refuses one too many. */
export function rateLimit(
  { pool }: Database,
  { proxies, maxReads, maxPosts }: Settings,
): (request: IncomingMessage) => Promise<void> {
  const clients = new LRUCache<string, string>({ max: 1000, memoMethod: clientAt });
  const [reads, posts] = Object.entries({ reads: maxReads, posts: maxPosts }).map(
    ([keyPrefix, points]) => {
      const memory = new RateLimiterMemory({ keyPrefix, points, duration: MINUTE });
      if (!pool) return memory;
      return new RateLimiterPostgres({
        keyPrefix,
        points,
        duration: MINUTE,
        storeClient: pool,
        storeType: 'pool',
        tableName: 'request_counts',
        tableCreated: true,
        // A client that is past its limit costs the database nothing more.
        inMemoryBlockOnConsumed: points + 1,
        insuranceLimiter: memory,
      });
    },
  );

  return async (request) => {
    const limiter = /^(GET|HEAD)$/.test(request.method!) ? reads : posts;
    try {
      await limiter.consume(clients.memo(addressOf(request, proxies)));
    } catch (refused) {
      if (refused instanceof Error) throw refused;
      const limit = `${counted(limiter.points)} ${limiter.keyPrefix} a minute`;
      const wait = Math.ceil((refused as { msBeforeNext: number }).msBeforeNext / 1000);
      refuse('rate', `Too many requests: the limit is ${limit}.`, wait);
    }
  };
}
