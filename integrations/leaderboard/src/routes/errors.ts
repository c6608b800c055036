import { z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import type { Logger } from 'pino';
import { Refusal, STATUSES } from '../../../referee/refusal.js';
import type { Exchange } from './context.js';

const UNAVAILABLE = new Refusal(
  'unavailable',
  'The server cannot answer just now. Its log says why.',
  { retryAfter: 5 },
);

function asRefusal(error: Error): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof HTTPException) {
    return new Refusal('request', `${error.message}. Send JSON, as application/json.`);
  }
  if (!(error instanceof z.ZodError)) return undefined;
  const [{ path, message }] = error.issues;
  return new Refusal('request', `${path.join('.') || 'The body'} cannot be used. ${message}`);
}

/** Every failure is answered alike. What is no one's refusal is logged, and worth trying again. */
export function answerError(error: Error, exchange: Exchange, log: Logger): Response {
  const known = asRefusal(error);
  // A database's error may quote the row, with its name.
  if (!known) log.error({ cause: error.message, stack: error.stack }, 'A request failed.');
  const { code, message, particulars } = known ?? UNAVAILABLE;
  const { retryAfter, opens } = particulars;
  if (retryAfter) exchange.header('retry-after', `${retryAfter}`);
  return exchange.json({ code, error: message, opens }, STATUSES[code]);
}
