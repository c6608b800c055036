// The routes behind the owner's page. They get no CORS.
import { Readable } from 'node:stream';
import { z } from '@hono/zod-openapi';
import { timingSafeEqual } from 'hono/utils/buffer';
import { exportLines } from '../csv.js';
import * as moderation from '../database/moderation.js';
import { LINE_STATES } from '../owners-view.js';
import { refuse } from '../refusal.js';
import { bearerOf, type App, type Services } from './context.js';
import { body, DONE, json, LineNumber, refusals } from './schemas.js';

const guarded = { security: [{ owner: [] }], tags: ['owner'] };
const REFUSALS = refusals('token', 'missing');
const DONE_OR_REFUSED = { 200: DONE, ...REFUSALS };

const id = z.string().regex(/^[\da-f]+$/, 'It is not an id.');
const text = z.string();

const List = z.object({ id, game: text, board: text, rules: text, players: z.int() });

const Line = z.object({
  line: z.int(),
  list: id,
  player: id,
  name: text,
  score: z.int(),
  day: text,
  posted: z.int().describe('In milliseconds since 1970.'),
  state: z.enum(LINE_STATES),
});

const Search = z.object({
  name: text
    .regex(/^\P{Cc}*$/u)
    .optional()
    .describe('A part of the name.'),
  order: z.enum(['best', 'newest']).default('best'),
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});

export function addOwnerRoutes(app: App, { database, settings }: Services): void {
  const { queries } = database;
  app.use('/admin/*', async (exchange, next) => {
    const { adminToken } = settings;
    if (!adminToken) refuse('missing', 'The owner’s page is off. --admin-token turns it on.');
    const isOpen = !exchange.req.path.startsWith('/admin/api/');
    if (isOpen || (await timingSafeEqual(adminToken, bearerOf(exchange) ?? ''))) return next();
    return refuse('token', 'That is not the server’s admin token.');
  });

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/lists',
      summary: 'Every list',
      responses: { 200: json('The lists.', z.array(List)), ...REFUSALS },
    },
    async (exchange) => exchange.json(await moderation.readLists(queries), 200),
  );

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/lists/{list}/lines',
      summary: 'A list’s lines, with those that visitors do not see',
      request: { params: z.object({ list: id }), query: Search },
      responses: { 200: json('The lines.', z.array(Line)), ...REFUSALS },
    },
    async (exchange) => {
      const { id: list } = await moderation.findList(queries, exchange.req.valid('param').list);
      const lines = await moderation.readLines(queries, { ...exchange.req.valid('query'), list });
      return exchange.json(lines, 200);
    },
  );

  app.openapi(
    {
      ...guarded,
      method: 'delete',
      path: '/admin/api/lists/{list}',
      summary: 'Reset a list',
      request: { params: z.object({ list: id }) },
      responses: DONE_OR_REFUSED,
    },
    async (exchange) => {
      await moderation.resetList(database, exchange.req.valid('param').list);
      return exchange.json({}, 200);
    },
  );

  app.openapi(
    {
      ...guarded,
      method: 'patch',
      path: '/admin/api/lines/{line}',
      summary: 'Hide a line, or show it again',
      request: { params: LineNumber, ...body(z.object({ hidden: z.boolean() })) },
      responses: DONE_OR_REFUSED,
    },
    async (exchange) => {
      const { line } = exchange.req.valid('param');
      await moderation.setHidden(database, line, exchange.req.valid('json').hidden);
      return exchange.json({}, 200);
    },
  );

  app.openapi(
    {
      ...guarded,
      method: 'patch',
      path: '/admin/api/players/{player}',
      summary: 'Ban a player, or lift the ban',
      request: { params: z.object({ player: id }), ...body(z.object({ banned: z.boolean() })) },
      responses: DONE_OR_REFUSED,
    },
    async (exchange) => {
      const { player } = exchange.req.valid('param');
      await moderation.setBanned(database, player, exchange.req.valid('json').banned);
      return exchange.json({}, 200);
    },
  );

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/export',
      summary: 'The lines of one list, or of all, as CSV',
      request: { query: z.object({ list: id.optional() }) },
      responses: {
        200: { description: 'The lines.', content: { 'text/csv': { schema: text } } },
        ...REFUSALS,
      },
    },
    async (exchange) => {
      const lines = await exportLines(queries, exchange.req.valid('query').list);
      const headers = { 'content-type': 'text/csv; charset=utf-8' };
      return exchange.body(Readable.toWeb(lines) as ReadableStream, 200, headers) as never;
    },
  );
}
