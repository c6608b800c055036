// What the routes behind the owner's page share. They get no CORS.
import { z } from '@hono/zod-openapi';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { Table } from '../../csv.js';
import { refuse } from '../../../../referee/refusal.js';
import { bearerOf, type App, type Exchange, type Services } from '../context.js';
import { ownersSizeLimit } from '../guards.js';
import { DONE, refusals } from '../schemas.js';

export const guarded = { security: [{ owner: [] }], tags: ['owner'] };
export const REFUSALS = refusals('token', 'missing');
export const DONE_OR_REFUSED = { 200: DONE, ...REFUSALS };
export const CSV_OR_REFUSED = {
  200: { description: 'The table.', content: { 'text/csv': { schema: z.string() } } },
  ...REFUSALS,
};

export const part = z
  .string()
  .regex(/^\P{Cc}*$/u)
  .optional();

export const Paging = z.object({
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});

export const asCsv = (exchange: Exchange, table: Table): never =>
  exchange.body(ReadableStream.from(table), 200, {
    'content-type': 'text/csv; charset=utf-8',
  }) as never;

export function guardOwnerRoutes(app: App, { settings: { adminToken } }: Services): void {
  // Hono's bearerAuth takes no token with a space in it.
  app.use('/admin/*', async (exchange, next) => {
    if (!adminToken) refuse('missing', 'The owner’s page is off. --admin-token turns it on.');
    const isOpen = !exchange.req.path.startsWith('/admin/api/');
    if (isOpen || (await timingSafeEqual(adminToken, bearerOf(exchange) ?? ''))) return next();
    return refuse('token', 'That is not the server’s admin token.');
  });
  app.on(['POST', 'PATCH'], '/admin/api/*', ownersSizeLimit);
}
