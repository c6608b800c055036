import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { destination, pino } from 'pino';
import { createApp } from './app.js';
import { hangUpWhenSilent, openDatabase } from './database/open.js';
import { loadGames } from './games.js';
import { startReplays } from './replay/pool.js';
import type { Settings } from './settings.js';

const DRAIN_MS = 8000;

export interface Running {
  address: string;
  /** Takes no more requests, answers those that it has, and lets go of everything. */
  close(): Promise<void>;
}

export async function startServer(settings: Settings, now = Date.now): Promise<Running> {
  const { port, host, adminToken, logLevel } = settings;
  if (adminToken && !/^[ -~]{16,}$/.test(adminToken)) {
    throw new Error('--admin-token needs 16 or more characters, all of them plain ASCII.');
  }
  // Standard output has only the address, for a script to read.
  const log = pino(
    { level: logLevel, base: { pid: process.pid }, formatters: { level: (level) => ({ level }) } },
    destination({ dest: 2, sync: true }),
  );
  const games = await loadGames(settings.rules);
  const database = await openDatabase(settings.database);
  if (database.pool) hangUpWhenSilent(database.pool);
  const replays = startReplays(settings);
  const release = async (): Promise<void> => {
    await replays.close();
    await database.queries.destroy();
  };

  const app = createApp({ settings, games, database, replays, log, now });
  // A list's query holds its starting position, which may be 100 cells square.
  const limits = { maxHeaderSize: 65_536, requestTimeout: 30_000, keepAliveTimeout: 65_000 };
  const server = createServer(limits, getRequestListener(app.fetch));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    await release();
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'It is in use: choose another with --port' : message;
    throw new Error(`Port ${port} of ${host} cannot be used. ${reason}.`, { cause });
  }
  const name = host.includes(':') ? `[${host}]` : host;
  const address = `http://${name}:${(server.address() as AddressInfo).port}`;
  log.info({ address, origins: settings.origin, admin: !!adminToken }, 'ready');

  return {
    address,
    async close() {
      // A connection that is kept alive would otherwise wait for its next request.
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      server.prependListener('request', (_, response) => response.setHeader('connection', 'close'));
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(deadline);
      await release();
      log.info('stopped');
    },
  };
}
