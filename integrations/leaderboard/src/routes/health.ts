import { z } from '@hono/zod-openapi';
import { sql } from 'kysely';
import type { App, Services } from './context.js';
import { json, refusals } from './schemas.js';

/** A balancer asks often, so these are neither limited nor logged. */
export function addHealthRoutes(app: App, { database }: Services): void {
  app.openapi(
    {
      method: 'get',
      path: '/ping',
      summary: 'Whether the process is running',
      responses: { 204: { description: 'It is.' } },
    },
    (exchange) => exchange.body(null, 204),
  );

  app.openapi(
    {
      method: 'get',
      path: '/health',
      summary: 'Whether the server can reach its database',
      responses: { 200: json('It can.', z.object({ status: z.literal('ok') })), ...refusals() },
    },
    async (exchange) => {
      await sql`select 1`.execute(database.queries);
      return exchange.json({ status: 'ok' as const }, 200);
    },
  );
}
