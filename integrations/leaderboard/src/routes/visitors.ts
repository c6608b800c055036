// The routes that the element uses.
import { z } from '@hono/zod-openapi';
import { LRUCache } from 'lru-cache';
import { readRecording, removePlayer, rename } from '../database/players.js';
import { enter } from '../database/posts.js';
import { readPlace, readStandings } from '../database/standings.js';
import { presentDay, spanOf } from '../days.js';
import { digest } from '../digest.js';
import { listOf, rulesOf, type List } from '../list.js';
import { readName } from '../names.js';
import { refuse } from '../refusal.js';
import { bearerOf, type App, type Exchange, type Services } from './context.js';
import * as shapes from './schemas.js';
import { body, DONE, json, refusals } from './schemas.js';

const security = [{ player: [] }];

/** The token itself is never stored, so a copy of the database lets no one be a player. */
function playerOf(exchange: Exchange): string {
  const token = bearerOf(exchange) ?? '';
  if (/^[\w-]{20,200}$/.test(token)) return digest(token, 24);
  return refuse(
    'token',
    'Send "Authorization: Bearer" and a token of 20 to 200 letters or digits.',
  );
}

interface Asked {
  list: List;
  query: z.infer<typeof shapes.ListQuery>;
}

function readAsked(exchange: Exchange, games: Services['games']): Asked {
  const given = exchange.req.query();
  const query = shapes.ListQuery.parse(given);
  const terms = Object.entries(given).filter(([name]) => !/^(period|limit|day)$/.test(name));
  return {
    query,
    list: listOf(rulesOf(games, exchange.req.param('game')!), Object.fromEntries(terms)),
  };
}

function addListRoute(app: App, { games, database, settings, now }: Services): void {
  // All of a page's readers ask alike, and reading a game's attributes takes longer than its list.
  const known = new LRUCache<string, Asked, Exchange>({
    maxSize: 1_000_000,
    sizeCalculation: (_, address) => 500 + address.length,
    memoMethod: (_address, _stale, { context }) => readAsked(context, games),
  });

  app.openAPIRegistry.registerPath({
    method: 'get',
    path: '/v1/lists/{game}',
    summary: 'The best lines of a list, and the player’s own',
    description: 'The query may also have any rule attribute of the game, such as size=5.',
    security: [{}, ...security],
    request: { params: z.object({ game: z.string() }), query: shapes.ListQuery },
    responses: { 200: json('The list.', shapes.Standings), ...refusals('list', 'token') },
  });
  app.get('/v1/lists/:game', async (exchange) => {
    const { list, query } = known.memo(exchange.env.incoming.url!, { context: exchange });
    const time = now();
    const span = spanOf(query.period, presentDay(list.zone, time, query.day));
    const player = bearerOf(exchange) && playerOf(exchange);
    const wanted = { limit: query.limit, player, now: time };
    const standings = await readStandings(database.queries, { list: list.id, span }, wanted);
    return exchange.json({ list: list.id, grace: settings.grace, ...standings });
  });
}

export function addVisitorRoutes(app: App, services: Services): void {
  const { database, replays, settings, now } = services;
  const { queries } = database;
  addListRoute(app, services);

  app.openapi(
    {
      method: 'post',
      path: '/v1/scores',
      summary: 'Enter a game',
      description: 'Posting the same game again changes nothing, so a client may always retry.',
      security,
      request: body(shapes.Post),
      responses: {
        200: json('The game is stored.', shapes.Receipt),
        ...refusals(
          ...(['list', 'token', 'banned', 'taken', 'attempts', 'lists', 'size', 'name'] as const),
          ...(['abuse', 'recording', 'day', 'steps', 'early', 'time', 'newer', 'queue'] as const),
        ),
      },
    },
    async (exchange) => {
      const player = playerOf(exchange);
      const post = exchange.req.valid('json');
      const name = readName(post.name, settings);
      const posted = now();
      const verdict = await replays.judge(post, posted);
      await enter(database, { ...verdict, player, name, posted }, settings.maxLists);
      const { list, day, score } = verdict;
      const own = await readPlace(
        queries,
        { list: list.id, span: spanOf(post.period, day) },
        player,
      );
      const receipt = { list: list.id, score, best: own?.score ?? null, rank: own?.rank ?? null };
      const pastDay = day < presentDay(list.zone, posted, post.day) ? day : null;
      return exchange.json({ ...receipt, pastDay }, 200);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/lines/{line}/recording',
      summary: 'The recording of a line',
      request: { params: shapes.LineNumber },
      responses: {
        200: json('The recording.', z.object({ recording: z.string() })),
        ...refusals('missing', 'sealed'),
      },
    },
    async (exchange) => {
      const { line } = exchange.req.valid('param');
      return exchange.json({ recording: await readRecording(queries, line, now()) }, 200);
    },
  );

  app.openapi(
    {
      method: 'put',
      path: '/v1/player',
      summary: 'Change the name on all of the player’s lines',
      security,
      request: body(shapes.Name),
      responses: { 200: DONE, ...refusals('token', 'size', 'name', 'abuse') },
    },
    async (exchange) => {
      await rename(
        queries,
        playerOf(exchange),
        readName(exchange.req.valid('json').name, settings),
      );
      return exchange.json({}, 200);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path: '/v1/player',
      summary: 'Remove the player’s name, and their lines on every list',
      security,
      responses: { 200: DONE, ...refusals('token') },
    },
    async (exchange) => {
      await removePlayer(database, playerOf(exchange));
      return exchange.json({}, 200);
    },
  );
}
