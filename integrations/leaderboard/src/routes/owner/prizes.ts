import { z } from '@hono/zod-openapi';
import { exportClaims } from '../../csv.js';
import * as prizes from '../../database/prizes.js';
import { readPrize, readPrizeName } from '../../prizes/prize.js';
import { refuse } from '../../../../referee/refusal.js';
import type { App, Services } from '../context.js';
import { body, json, refusals } from '../schemas.js';
import {
  asCsv,
  CSV_OR_REFUSED,
  DONE_OR_REFUSED,
  guarded,
  Paging,
  part,
  REFUSALS,
} from './guard.js';

const text = z.string();
const maybe = text.nullable();
const name = text.transform(readPrizeName);

const Form = z
  .object({
    game: text,
    options: z
      .record(text, text)
      .describe('The game’s attributes. Only its rules and dates count.'),
    from: text,
    until: text,
    timezone: text,
    email: z.boolean(),
    consent: text,
    codes: text.describe('To add: one on each line, or a CSV.'),
    code: text.describe('One for everyone.'),
  })
  .partial()
  .extend({ name });

const Prize = z.object({
  ...{ name: text, game: text, options: z.record(text, text) },
  ...{ timezone: text, from: text, until: text, consent: maybe, code: maybe },
  ...{ left: z.int().nullable(), next: maybe, claims: z.int() },
});

const Claim = z.object({
  ...{ claim: z.int(), prize: text, code: text, claimed: z.int() },
  ...{ email: maybe, consent: maybe, member: maybe, name: maybe, erased: z.boolean() },
});

const Which = z.object({ prize: name.optional() });

export function addPrizeRoutes(app: App, { database, games, now }: Services): void {
  const { queries } = database;
  const path = '/admin/api/prizes';

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path,
      summary: 'Every prize',
      responses: { 200: json('The prizes.', z.array(Prize)), ...REFUSALS },
    },
    async (exchange) => exchange.json(await prizes.readPrizes(queries), 200),
  );

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/games',
      summary: 'The tags of the games that a prize can be for',
      responses: { 200: json('The tags.', z.array(text)), ...REFUSALS },
    },
    (exchange) =>
      exchange.json(
        games.map(({ tag }) => tag),
        200,
      ),
  );

  for (const method of ['post', 'patch'] as const) {
    app.openapi(
      {
        ...guarded,
        method,
        path,
        summary: method === 'post' ? 'Make a prize' : 'Change a prize. What is not given stays.',
        request: body(Form),
        responses: {
          200: json('It is saved.', Prize.extend({ added: z.int(), repeated: z.int() })),
          ...refusals('token', 'missing', 'prize', 'list', 'size'),
        },
      },
      async (exchange) => {
        const form = exchange.req.valid('json');
        const saved = await prizes.savePrize(database, form.name, (earlier) => {
          if (method === 'patch' && !earlier) prizes.noSuchPrize(form.name);
          if (method === 'post' && earlier)
            refuse('prize', `There is a prize "${form.name}" already.`);
          return readPrize(games, form, now(), earlier);
        });
        return exchange.json(saved, 200);
      },
    );
  }

  app.openapi(
    {
      ...guarded,
      method: 'delete',
      path,
      summary: 'Delete a prize, with its codes and claims',
      request: { query: Which.required() },
      responses: DONE_OR_REFUSED,
    },
    async (exchange) => {
      await prizes.deletePrize(database, exchange.req.valid('query').prize);
      return exchange.json({}, 200);
    },
  );

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/claims',
      summary: 'The claims of one prize, or of all, newest first',
      request: { query: Paging.extend({ ...Which.shape, search: part }) },
      responses: { 200: json('The claims.', z.array(Claim)), ...REFUSALS },
    },
    async (exchange) =>
      exchange.json(await prizes.readClaims(queries, exchange.req.valid('query')), 200),
  );

  app.openapi(
    {
      ...guarded,
      method: 'get',
      path: '/admin/api/claims/export',
      summary: 'The same, as CSV',
      request: { query: Which },
      responses: CSV_OR_REFUSED,
    },
    async (exchange) =>
      asCsv(exchange, await exportClaims(queries, exchange.req.valid('query').prize)),
  );

  app.openapi(
    {
      ...guarded,
      method: 'delete',
      path: '/admin/api/claims/{claim}',
      summary: 'Erase who made a claim',
      request: { params: z.object({ claim: z.coerce.number().int().positive() }) },
      responses: DONE_OR_REFUSED,
    },
    async (exchange) => {
      await prizes.eraseClaim(database, exchange.req.valid('param').claim);
      return exchange.json({}, 200);
    },
  );
}
