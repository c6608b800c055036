import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { fromRoot } from '../../scripts/project.js';

export const dist = resolve(process.env.ARCADE_DIST ?? fromRoot('dist'));

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.zip': 'application/zip',
};

/** Serves a folder on a free loopback port, along with whatever is given to `add()`. */
export async function startServer(folder = dist) {
  const added = new Map();

  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    if (path === '/favicon.ico') return response.writeHead(204).end();
    const { body, headers } = added.get(path) ?? {
      body: await readFile(join(folder, path)).catch(() => null),
    };
    if (body === null) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    return response.writeHead(200, { 'content-type': type, ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** Serves `body` at `path`, and returns its address. */
    add(path, body, headers = {}) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
