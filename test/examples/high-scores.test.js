import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { forge } from '../core/forge.js';
import { anyMove, range } from '../engine/support.js';
import './from-sources.js';

const { highScores } = await import('../../examples/high-scores/handler.js');

const folder = mkdtempSync(join(tmpdir(), 'arcade-scores-'));
after(() => rmSync(folder, { recursive: true }));
let files = 0;

/** Serves a list on loopback until the test ends. */
async function serve(t, settings) {
  const file = join(folder, `${files++}.json`);
  const handler = highScores({ game: 'game-2048', options: { size: 3 }, file, ...settings });
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  async function send(request) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/`, request);
    return { status: response.status, ...(await response.json()) };
  }
  const postText = (body, type = 'application/json') =>
    send({ method: 'POST', headers: { 'content-type': type }, body });
  const post = (fields) => postText(JSON.stringify({ name: 'Ada', assisted: false, ...fields }));
  return { file, send, postText, post };
}

function finished(options, tag = 'game-2048') {
  const game = createGame(tag, { size: 3, seed: 'scores', ...options });
  while (anyMove(game));
  return game;
}

const { recording, state, options } = finished();
const LINE = { name: 'Ada', score: state.score, assisted: false };

test('the score comes from the replay, whatever the post says, and outlives the server', async (t) => {
  const { post, file } = await serve(t);
  assert.deepEqual(await post({ recording, score: 1e6 }), { status: 200, scores: [LINE] });
  assert.deepEqual((await (await serve(t, { file })).send()).scores, [LINE]);
});

test('the list keeps the ten best of posts that arrive together', async (t) => {
  const { post, send } = await serve(t);
  const games = range(12).map((seed) => finished({ seed }));
  await Promise.all(games.map((game) => post({ recording: game.recording })));
  const best = games.map((game) => game.state.score).sort((a, b) => b - a);
  assert.deepEqual(
    (await send()).scores.map(({ score }) => score),
    best.slice(0, 10),
  );
});

test('a game counts as assisted unless the post says that it was not', async (t) => {
  const { post } = await serve(t);
  assert.equal((await post({ recording, assisted: undefined })).scores[0].assisted, true);
});

test('one game is entered once, however its recording is written', async (t) => {
  const { post } = await serve(t);
  await post({ recording });
  assert.equal((await post({ recording: ` "${recording}"`, name: 'Bob' })).status, 409);
});

test('a bad post is refused with its cause, and leaves the list alone', async (t) => {
  const { post, postText, send } = await serve(t);
  const entry = (game) => post({ recording: game.recording });
  const forged = (fields) => post({ recording: forge('game-2048', { options, ...fields }) });
  for (const [answer, status, cause] of [
    [await send({ method: 'DELETE' }), 405, /GET or POST/],
    [await postText('{}', 'text/plain'), 415, /application\/json/],
    [await postText('{'), 400, /not JSON/],
    [await postText('null'), 400, /A name has/],
    [await post({ recording: 'x'.repeat(2e6) }), 413, /65536 bytes/],
    [await post({ recording, name: ' ' }), 400, /A name has/],
    [await post({ recording, name: 'x'.repeat(25) }), 400, /A name has/],
    [await post({ recording, name: ['Ada'] }), 400, /A name has/],
    [await post({ recording: null }), 422, /must be text/],
    [await post({ recording: recording.slice(0, -9) }), 422, /cut or altered/],
    [await forged({ score: 9999 }), 422, /do not give its result/],
    [await forged({ score: 9999, count: 0 }), 422, /is a summary/],
    [await forged({ steps: 100_001 }), 422, /100000 steps at most/],
    [await entry(finished({}, 'threes-1536')), 422, /is for game-2048/],
    [await entry(finished({ size: 4 })), 422, /is for size="3"/],
    [await entry(finished({ position: '64 64 ./.../...' })), 422, /is for position=""/],
    [await entry(createGame('game-2048', { size: 3 })), 422, /not over/],
  ]) {
    assert.match(answer.error, cause);
    assert.equal(answer.status, status, answer.error);
  }
  assert.deepEqual(await send(), { status: 200, scores: [] });
});

test("a daily list takes only today's seed, and starts afresh each day", async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2030-01-01T12:00Z') });
  const { post, send } = await serve(t, { options: { size: 3, seed: 'daily' } });
  const daily = { recording: finished({ seed: 'daily' }).recording };
  assert.equal((await post({ recording })).error, 'This list is for seed="2030-01-01".');
  assert.equal((await post(daily)).scores.length, 1);
  t.mock.timers.tick(86_400_000);
  assert.deepEqual((await send()).scores, []);
  assert.equal((await post(daily)).error, 'This list is for seed="2030-01-02".');
});

test('a score that cannot be written is reported as not kept', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const { post, send } = await serve(t, { file: join(folder, 'missing', 'scores.json') });
  assert.deepEqual(await post({ recording }), { status: 500, error: 'The score was not kept.' });
  assert.deepEqual([(await send()).scores, logged.mock.callCount()], [[], 1]);
});

test("a line that is older than one of the game's options stays on the list", async (t) => {
  const { post, file } = await serve(t);
  await post({ recording });
  const [line] = JSON.parse(readFileSync(file, 'utf8'));
  delete line.options.position;
  writeFileSync(file, JSON.stringify([line]));
  assert.deepEqual((await (await serve(t, { file })).send()).scores, [LINE]);
});
