// The route that every reader of a page asks, so it does as little as it can.
import { z } from '@hono/zod-openapi';
import { etag } from 'hono/etag';
import { LRUCache } from 'lru-cache';
import { readStandings } from '../database/places.js';
import { readTop, type Named, type Tab } from '../database/standings.js';
import { presentDay, spanOf } from '../../../referee/days.js';
import { digest } from '../../../referee/digest.js';
import { listOf, rulesOf, type List } from '../../../referee/list.js';
import { isJwt } from '../members.js';
import { together } from '../together.js';
import { callerOf, guestWith } from './callers.js';
import { bearerOf, type App, type Exchange, type Services } from './context.js';
import { json, ListQuery, refusals, Standings } from './schemas.js';

/** Browsers always ask again, and get 304 if nothing has changed. */
const ANONYMOUS = 'public, max-age=0, s-maxage=5';
const PERSONAL = 'private, no-cache';

/** How long the anonymous answer is kept for a list that several have read at once. */
const CROWD_MS = 250;

interface Asked {
  list: List;
  query: z.infer<typeof ListQuery>;
}

interface Answer {
  text: string;
  tag: string;
}

function readAsked(exchange: Exchange, games: Services['games']): Asked {
  const given = exchange.req.query();
  const query = ListQuery.parse(given);
  const terms = Object.entries(given).filter(([name]) => !/^(period|limit|day|_own)$/.test(name));
  return {
    query,
    list: listOf(rulesOf(games, exchange.req.param('game')!), Object.fromEntries(terms)),
  };
}

export function addListRoute(app: App, services: Services): void {
  const { games, database, settings, now } = services;
  const { grace, membersOnly } = settings;
  // All of a page's readers ask alike, and reading a game's attributes takes longer than its list.
  const known = new LRUCache<string, Asked, Exchange>({
    maxSize: 1_000_000,
    sizeCalculation: (_, address) => 500 + address.length,
    memoMethod: (_address, _stale, { context }) => readAsked(context, games),
  });
  const share = together<{ top: Named[]; anonymous: Answer; readers: number }>();
  const crowded = new LRUCache<string, Answer>({
    max: 200,
    ttl: CROWD_MS,
    ttlResolution: 0,
    perf: { now },
  });

  async function answerFor(tab: Tab, top: Named[], player?: string): Promise<Answer> {
    const standings = await readStandings(database.queries, tab, { top, player, now: now() });
    const text = JSON.stringify({ list: tab.list, grace, membersOnly, ...standings });
    return { text, tag: `"${digest(text, 16)}"` };
  }

  /** A member whose sign-in has run out still gets the list. */
  const playerOf = (exchange: Exchange, bearer: string): Promise<string | undefined> | string =>
    isJwt(bearer)
      ? callerOf(exchange, services).then(
          ({ player }) => player,
          () => undefined,
        )
      : guestWith(bearer);

  app.openAPIRegistry.registerPath({
    method: 'get',
    path: '/v1/lists/{game}',
    summary: 'The best lines of a list, and the player’s own',
    description: 'The query may also have any rule attribute of the game, such as size=5.',
    security: [{}, { player: [] }],
    request: { params: z.object({ game: z.string() }), query: ListQuery },
    responses: {
      200: json('The list.', Standings),
      304: { description: 'It is as it was when it had the ETag in If-None-Match.' },
      ...refusals('list', 'token'),
    },
  });
  app.get('/v1/lists/:game', etag(), async (exchange) => {
    const { list, query } = known.memo(exchange.req.url, { context: exchange });
    const tab = {
      list: list.id,
      span: spanOf(query.period, presentDay(list.zone, now(), query.day)),
    };
    const bearer = bearerOf(exchange);
    const player = bearer && (await playerOf(exchange, bearer));
    // A CDN may have taken the token off.
    const isPersonal = bearer || query._own;
    const key = `${tab.list} ${tab.span} ${query.limit}`;

    async function workOut(): Promise<Answer> {
      const shared = await share(key, async () => {
        const top = await readTop(database.queries, tab, query.limit);
        return { top, anonymous: await answerFor(tab, top), readers: 0 };
      });
      if (++shared.readers === 2) crowded.set(key, shared.anonymous);
      return player ? answerFor(tab, shared.top, player) : shared.anonymous;
    }

    const { text, tag } = (!isPersonal && crowded.get(key)) || (await workOut());
    return exchange.body(text, 200, {
      'content-type': 'application/json',
      'cache-control': isPersonal ? PERSONAL : ANONYMOUS,
      vary: 'Authorization',
      etag: tag,
    });
  });
}
