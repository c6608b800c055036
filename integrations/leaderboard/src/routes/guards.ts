// What a request passes through on its way to a route.
import cors from 'cors';
import { bodyLimit } from 'hono/body-limit';
import { LRUCache } from 'lru-cache';
import { MARK } from '../../../../components/leaderboard/protocol.js';
import { rateLimit } from '../rate-limit.js';
import { counted, refuse, Refusal } from '../refusal.js';
import type { App, Exchange, Services } from './context.js';

/** A browser tells a page nothing of a CORS refusal, so the log must. */
function hints({ settings, log }: Services): (exchange: Exchange) => void {
  const given = new LRUCache<string, object>({
    max: 100,
    memoMethod: (hint) => (log.warn(hint), {}),
  });
  return ({ env }) => {
    const { origin, host, 'x-forwarded-for': forwarded } = env.incoming.headers;
    const isNamed = !origin || settings.origin.some((each) => each === origin || each === '*');
    if (!isNamed && !origin.endsWith(`//${host}`)) {
      given.memo(`A page on ${origin.slice(0, 200)} gets no CORS. If it is yours, add --origin.`);
    }
    if (forwarded && !settings.proxies) {
      given.memo('Requests come through a proxy. Set --proxies, or all clients share one limit.');
    }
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

export function addGuards(app: App, services: Services): void {
  const { settings, database } = services;
  const count = rateLimit(database, settings);
  const hint = hints(services);
  // Hono's own turns every answer into a stream, which takes as long as reading a list.
  const allowOrigin = cors({
    origin: settings.origin.includes('*') ? '*' : settings.origin,
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    allowedHeaders: ['authorization', 'content-type'],
    exposedHeaders: [MARK, 'retry-after'],
    maxAge: 86_400,
    preflightContinue: true,
  });

  app.use('/v1/*', async (exchange, next) => {
    const { incoming, outgoing } = exchange.env;
    hint(exchange);
    outgoing.setHeader(MARK, '1');
    await new Promise((resolve) => allowOrigin(incoming, outgoing, resolve));
    return incoming.method === 'OPTIONS' ? exchange.body(null, 204) : next();
  });
  app.use(async (exchange, next) => {
    const began = performance.now();
    await next();
    logRequest(services, exchange, began);
  });
  app.use(async ({ env }, next) => {
    env.outgoing.setHeader('cache-control', 'no-store');
    await count(env.incoming);
    await next();
  });
  app.on(
    ['POST', 'PUT', 'PATCH'],
    '*',
    bodyLimit({
      maxSize: settings.maxSize * 1024,
      onError: () =>
        refuse('size', `The post is too large: the limit is ${counted(settings.maxSize)} KB.`),
    }),
  );
}
