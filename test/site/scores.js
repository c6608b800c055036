// A leaderboard's server on a loopback port, which believes every recording and notes each request.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { replay } from '../../components/engine.js';

const HEADERS = {
  'arcade-leaderboard': '1',
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-expose-headers': 'arcade-leaderboard',
};

/** It lasts as long as the test `t`. Its list starts with ten lines, "Reader 1" to "Reader 10". */
export async function startScores(t) {
  const asked = [];
  const rows = Array.from({ length: 10 }, (_, index) => ({
    line: index + 1,
    rank: index + 1,
    name: `Reader ${index + 1}`,
    score: 100 - index,
    watchable: true,
  }));
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    if (method === 'OPTIONS') return response.writeHead(204, HEADERS).end();
    const { pathname: path, searchParams } = new URL(url, 'http://host');
    const values = method === 'POST' ? await json(request) : Object.fromEntries(searchParams);
    asked.push({ method, path, origin: headers.origin, values });
    const score = values.recording && replay(values.recording).state.score;
    const answer = score ? { score, best: score, rank: 11 } : { rows, you: null };
    return response.writeHead(200, HEADERS).end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  const host = `127.0.0.1:${server.address().port}`;
  const posts = () => asked.filter(({ method }) => method === 'POST');
  return { host, address: `http://${host}`, asked, posts };
}

/** Gives a name for the game that was just finished in `scope`, a page or a frame. */
export async function enter(scope, name) {
  const list = scope.locator('arcade-leaderboard');
  await list.locator('[part~=name]').pressSequentially(name);
  await list.locator('[part~=submit]').click();
  await list.locator('[part~=status]', { hasText: '11' }).waitFor();
}
