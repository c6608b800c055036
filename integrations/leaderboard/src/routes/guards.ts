// What a request passes through on its way to a route.
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { MARK } from '../../../../components/leaderboard/protocol.js';
import { clientFinder } from '../clients.js';
import { rateLimit } from '../limits.js';
import { counted, refuse, Refusal } from '../../../referee/refusal.js';
import type { App, Exchange, Services } from './context.js';

/** Holds the most codes that can be added at a time, also as a shop's export. */
const OWNERS_POST_KB = 20_000;

function crossOrigin({ settings: { origin: named }, hint }: Services): MiddlewareHandler {
  const allow = cors({
    origin: named.includes('*') ? '*' : named,
    allowMethods: ['GET', 'POST', 'PUT', 'DELETE'],
    allowHeaders: ['authorization', 'content-type'],
    exposeHeaders: [MARK, 'retry-after'],
    maxAge: 86_400,
  });
  return async (exchange, next) => {
    const { req } = exchange;
    const origin = req.header('origin');
    const isNamed = !origin || named.includes(origin) || named.includes('*');
    // A browser tells a page nothing of a CORS refusal, so the log must.
    if (!isNamed && !origin.endsWith(`//${req.header('host')}`)) {
      hint(`A page on ${origin.slice(0, 200)} gets no CORS. If it is yours, add --origin.`);
    }
    if (req.method === 'OPTIONS') return allow(exchange, next);
    await next();
    // Hono copies a finalized answer, through a stream, to give it a header. That takes longer
    // than all the rest of reading a list.
    exchange.finalized = false;
    await allow(exchange, async () => exchange.header(MARK, '1'));
    exchange.finalized = true;
  };
}

/** Neither addresses, tokens nor names are logged. Reads and floods are only for `debug`. */
function logRequest({ log }: Services, { req, res, error }: Exchange, began: number): void {
  const code = error instanceof Refusal ? error.code : undefined;
  const level = (req.method === 'GET' && !error) || code === 'rate' ? 'debug' : 'info';
  if (!log.isLevelEnabled(level)) return;
  const ms = Math.round(performance.now() - began);
  log[level]({ method: req.method, path: req.path, status: res.status, code, ms }, 'request');
}

const sizeLimit = (kilobytes: number): MiddlewareHandler =>
  bodyLimit({
    maxSize: kilobytes * 1024,
    onError: () => refuse('size', `The post is too large: the limit is ${counted(kilobytes)} KB.`),
  });

/** It belongs after the check of the admin token. */
export const ownersSizeLimit = sizeLimit(OWNERS_POST_KB);

export function addGuards(app: App, services: Services): void {
  const { settings, database, hint, now } = services;
  const count = rateLimit(database, settings, now);
  const clientOf = clientFinder(settings, hint);

  app.use('/v1/*', crossOrigin(services));
  app.use(async (exchange, next) => {
    const began = performance.now();
    await next();
    const { headers } = exchange.res;
    if (!headers.has('cache-control')) headers.set('cache-control', 'no-store');
    logRequest(services, exchange, began);
  });
  app.use(async (exchange, next) => {
    const { req, env } = exchange;
    const client = clientOf(req.raw.headers, env.peer);
    exchange.set('client', client);
    // A robot that looks for other programs' pages must not keep the database awake.
    const needsDatabase = /^\/(v1|admin\/api)\//.test(req.path);
    if (needsDatabase) database.noteUse();
    await count(client, !needsDatabase || /^(GET|HEAD)$/.test(req.method));
    await next();
  });
  app.on(['POST', 'PUT'], '/v1/*', sizeLimit(settings.maxSize));
}
