import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { fromRoot } from '../../scripts/project.js';
import { open, server as site, visit } from '../support/page.js';

const SOURCES = ['@oxc-node/core/register', './from-sources.js'].map(
  (name) => `--import=${import.meta.resolve(name)}`,
);

function folderFor(t) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-scores-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs a server in a folder until the test ends, and gives the address that it prints. */
async function start(t, script, folder) {
  const server = spawn(process.execPath, [...SOURCES, script], {
    cwd: folder,
    env: { ...process.env, PORT: '0', SCORES_FILE: join(folder, 'scores.json') },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => server.kill());
  const [address] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  assert.match(`${address}`, /^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  return `${address}`.trim();
}

const startExample = (t) => start(t, fromRoot('examples/high-scores/server.js'), folderFor(t));

/** Runs in the page: takes moves back, then plays to the end. Gives the score. */
function finish(element, { seed, undo = 0, ways = ['up', 'right', 'down', 'left'] }) {
  if (seed) element.seed = seed;
  for (let count = 0; count < undo; count++) element.undo();
  while (ways.some((way) => element.input(way)));
  return element.state.score;
}

test("a finished game reaches another visitor's list, and a shared one is not posted", async (t) => {
  const address = await startExample(t);
  const { page, errors } = await visit(address);
  await page.getByLabel('Your name').fill('<b>Ada</b>');
  const game = page.locator('game-2048');
  const score = await game.evaluate(finish, { seed: 'example' });
  const line = `<b>Ada</b>: ${score}`;
  assert.equal(await page.locator('#scores li').textContent(), line);

  const shared = createGame('game-2048', { position: '8 16/. 32' });
  shared.input('down');
  const other = await visit(`${address}#arcade=${shared.recording}`);
  assert.equal(await other.page.locator('#scores li').textContent(), line);
  const seen = await other.page.locator('game-2048').evaluate(
    (element) =>
      new Promise((resolve) => {
        let posts = 0;
        window.fetch = async () => posts++;
        element.addEventListener('game-over', ({ detail }) => resolve([detail.source, posts]));
        element.start();
      }),
  );
  assert.deepEqual(seen, ['replay', 0]);
  assert.deepEqual([...errors, ...other.errors], []);
});

test('after Undo the page posts a game only if it went further, or was not taken', async (t) => {
  const { page, errors } = await visit(await startExample(t));
  const game = page.locator('game-2048');
  await page.route('**/scores', (route) => route.abort(), { times: 1 });
  const first = await game.evaluate(finish, { seed: 'example' });
  await page.getByText('The list cannot be reached.').waitFor();

  await page.evaluate(() => {
    const { fetch } = window;
    window.posts = 0;
    window.fetch = (...request) => ++window.posts && fetch(...request);
  });
  for (let round = 0; round < 12; round++) await game.evaluate(finish, { undo: 1 });
  assert.equal(await page.locator('#scores li').textContent(), `Anonymous: ${first} (assisted)`);
  assert.equal(await page.evaluate(() => window.posts), 1);

  const further = await game.evaluate(finish, { undo: 20, ways: ['left', 'down', 'right', 'up'] });
  assert.ok(further > first, `${further} beats ${first}`);
  await page.getByText(`Anonymous: ${further}`).waitFor();
  assert.deepEqual([await page.locator('#scores li').count(), errors], [1, []]);
});

test('a right-to-left name stays before its score, whatever marks it holds', async (t) => {
  const { page } = await visit(await startExample(t));
  const names = ['ليلى', 'דוד 2', '\u202eAda', '\u2069\u202eAda', 'Ada\u2067'];
  for (const [index, name] of names.entries()) {
    await page.getByLabel('Your name').fill(name);
    await page.locator('game-2048').evaluate(finish, { seed: `name ${index}` });
    await page.locator('#scores li').nth(index).waitFor();
  }
  const garbled = await page.locator('#scores li').evaluateAll((lines) =>
    lines.flatMap(({ firstChild: name, lastChild: score, textContent }) => {
      const range = new Range();
      const edges = [...score.data].map((_, index) => {
        range.setStart(score, index);
        range.setEnd(score, index + 1);
        return range.getBoundingClientRect().right;
      });
      edges.unshift(name.getBoundingClientRect().right);
      return edges.every((edge, index) => !index || edge > edges[index - 1]) ? [] : [textContent];
    }),
  );
  assert.deepEqual(garbled, []);
});

test("the manual's recipes work as printed, on one origin and not across two", async (t) => {
  const manual = readFileSync(fromRoot('docs/high-scores.md'), 'utf8');
  const [inPage, onServer] = [...manual.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
  const folder = folderFor(t);
  copyFileSync(fromRoot('examples/high-scores/handler.js'), join(folder, 'handler.js'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'server.js'), onServer);
  const list = await start(t, 'server.js', folder);

  const elsewhere = await open(
    `<script src="/game-2048.js"></script><game-2048></game-2048><script>${inPage}</script>`,
  );
  const refusal = await elsewhere.page.evaluate((url) => fetch(url).catch(String), list);
  assert.match(refusal, /Failed to fetch/);

  const proxy = createServer((request, response) => {
    const { url, method, headers } = request;
    const target = new URL(url, url === '/scores' ? list : site.origin);
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    request.pipe(forward(target, { method, headers, agent: false }, relay));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => proxy.close().closeAllConnections());
  const origin = `http://127.0.0.1:${proxy.address().port}`;
  const { page, errors } = await visit(elsewhere.url.replace(site.origin, origin));
  const [answer, score] = await Promise.all([
    page.waitForResponse('**/scores'),
    page.locator('game-2048').evaluate(finish, {}),
  ]);
  assert.equal(answer.status(), 200);
  const { scores } = await (await fetch(list)).json();
  assert.deepEqual([scores, errors], [[{ name: 'Ada', score, assisted: false }], []]);
});
