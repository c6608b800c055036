// Stands in for a leaderboard's server, on a loopback port of its own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { after, beforeEach } from 'node:test';

const HEADERS = {
  'content-type': 'application/json',
  'arcade-leaderboard': '1',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-expose-headers': 'arcade-leaderboard',
};

const ADA = { line: 1, rank: 1, name: 'Ada', score: 9000, watchable: true };

const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, 'http://host');
  const allowed = scores.allowsSite && { 'access-control-allow-origin': request.headers.origin };
  const send = (status, body) =>
    response.writeHead(status, { ...HEADERS, ...allowed }).end(JSON.stringify(body));
  scores.requests.push(`${request.method} ${pathname}`);
  if (request.method === 'OPTIONS') return send(200, {});
  if (pathname === '/v1/scores') {
    scores.posts.push(await json(request));
    return send(200, { score: 16, best: 16, rank: 2 });
  }
  const [, game] = /^\/v1\/lists\/(.*)/.exec(pathname) ?? [];
  if (!game) return send(404, { code: 'path', error: 'There is nothing here.' });
  scores.reads.push({ game, ...Object.fromEntries(searchParams) });
  // The second line tells a test which game a list is of.
  return send(200, { rows: [ADA, { ...ADA, line: 2, rank: 2, name: game, score: 8 }], you: null });
});
await once(server.listen(0, '127.0.0.1'), 'listening');

/** Its `address`, and what it has been sent in this test. */
export const scores = { address: `http://127.0.0.1:${server.address().port}` };

beforeEach(() => Object.assign(scores, { allowsSite: true, requests: [], reads: [], posts: [] }));
after(() => {
  server.close();
  server.closeAllConnections();
});
