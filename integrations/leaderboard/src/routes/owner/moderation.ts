import { z } from '@hono/zod-openapi';
import { exportLines } from '../../csv.js';
import * as moderation from '../../database/moderation.js';
import * as overview from '../../database/overview.js';
import { readAlias } from '../../../../referee/names.js';
import { LINE_STATES } from '../../owners-view.js';
import type { App, Services } from '../context.js';
import { body, json, LineNumber } from '../schemas.js';
import {
  asCsv,
  CSV_OR_REFUSED,
  DONE_OR_REFUSED,
  guarded,
  Paging,
  part,
  REFUSALS,
} from './guard.js';

const id = z.string().regex(/^[\da-f]+$/, 'It is not an id.');
const text = z.string();

const List = z.object({
  id,
  game: text,
  board: text,
  rules: text,
  players: z.int(),
  latest: text.nullable(),
});

const Line = z.object({
  line: z.int(),
  list: id,
  player: id,
  name: text,
  alias: text.nullable().describe('What visitors see in place of the name.'),
  score: z.int(),
  day: text,
  posted: z.int().describe('In milliseconds since 1970.'),
  state: z.enum(LINE_STATES),
});

const Search = Paging.extend({
  name: part.describe('A part of the name.'),
  order: z.enum(['best', 'newest']).default('best'),
});

const Ban = z.object({ player: id, name: text, since: z.int().nullable() });
const Day = z.object({ day: text, players: z.int(), claims: z.int() });

const PlayerChange = z
  .object({ banned: z.boolean(), alias: text.nullable().describe('Null shows their own name.') })
  .partial()
  .refine((change) => Object.keys(change)[0], 'It needs banned or alias.');

export function addModerationRoutes(app: App, { database, now }: Services): void {
  const { queries } = database;

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/days',
      summary: 'The players and claims of each of the last 30 days',
      responses: { 200: json('The days, newest first.', z.array(Day)), ...REFUSALS },
    },
    async (exchange) => exchange.json(await overview.readDays(queries, now()), 200),
  );

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/bans',
      summary: 'The players who are banned',
      responses: { 200: json('The bans.', z.array(Ban)), ...REFUSALS },
    },
    async (exchange) => exchange.json(await overview.readBans(queries), 200),
  );

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/lines',
      summary: 'The lines of every list',
      request: { query: Search },
      responses: { 200: json('The lines.', z.array(Line)), ...REFUSALS },
    },
    async (exchange) =>
      exchange.json(await overview.readLines(queries, exchange.req.valid('query')), 200),
  );

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/lists',
      summary: 'Every list',
      responses: { 200: json('The lists.', z.array(List)), ...REFUSALS },
    },
    async (exchange) => exchange.json(await overview.readLists(queries), 200),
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
      const search = { ...exchange.req.valid('query'), ...exchange.req.valid('param') };
      return exchange.json(await overview.readLines(queries, search), 200);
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
      summary: 'Ban a player or replace their name, or undo that',
      request: { params: z.object({ player: id }), ...body(PlayerChange) },
      responses: DONE_OR_REFUSED,
    },
    async (exchange) => {
      const { player } = exchange.req.valid('param');
      const { banned, alias } = exchange.req.valid('json');
      if (alias !== undefined)
        await moderation.setAlias(database, player, alias === null ? null : readAlias(alias));
      if (banned !== undefined) await moderation.setBan(database, player, banned ? now() : null);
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
      responses: CSV_OR_REFUSED,
    },
    async (exchange) =>
      asCsv(exchange, await exportLines(queries, exchange.req.valid('query').list)),
  );
}
