import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createGame, replay } from '../../components/engine.js';
import { fromRoot } from '../../scripts/project.js';
import { forge } from '../core/forge.js';
import { anyMove, DIRECTIONS, range } from '../engine/support.js';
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

/** What Undo after Game over makes of one game: endings with different scores, lowest first. */
function endings(game) {
  const byScore = new Map();
  for (const round of range(60)) {
    byScore.set(game.state.score, { score: game.state.score, recording: game.recording });
    range(8).forEach(() => game.undo());
    for (const turn of range(3)) game.input(DIRECTIONS[(round >> (2 * turn)) % 4]);
    while (anyMove(game));
  }
  assert.ok(byScore.size > 10, 'There are enough to fill the list.');
  return [...byScore.values()].sort((a, b) => a.score - b.score);
}

function fileHolding(text) {
  const file = join(folder, `${files++}.json`);
  writeFileSync(file, text);
  return file;
}

const shown = ({ scores }) => scores.map(({ name, score }) => `${name} ${score}`).sort();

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

test('one game holds one line, its best, however often Undo ends it', async (t) => {
  const { post, send } = await serve(t);
  await post({ recording, name: 'Bob' });
  const all = endings(finished({ seed: 'undone' }));
  for (const ending of all) assert.equal((await post(ending)).status, 200);
  for (const ending of all) assert.equal((await post(ending)).status, 409);
  assert.deepEqual(shown(await send()), [`Ada ${all.at(-1).score}`, `Bob ${state.score}`]);
});

test("another name can neither take a random game's line nor add one", async (t) => {
  const { post, send } = await serve(t);
  const [low, middle, high] = endings(finished());
  await post(middle);
  for (const ending of [low, high]) {
    assert.equal((await post({ ...ending, name: 'Bob' })).status, 409);
  }
  assert.deepEqual(shown(await send()), [`Ada ${middle.score}`]);
});

for (const seed of ['fixed', 'daily']) {
  test(`players who share a ${seed} seed each hold one line`, async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2030-01-01T12:00Z') });
    const { post, send } = await serve(t, { options: { size: 3, seed } });
    const [bobs, lowest, ...adas] = endings(finished({ seed }));
    for (const ending of adas) await post(ending);
    assert.match((await post(lowest)).error, /a score at least as high/);
    await post({ ...bobs, name: 'Bob' });
    assert.deepEqual(shown(await send()), [`Ada ${adas.at(-1).score}`, `Bob ${bobs.score}`]);
    await post({ ...adas.at(-1), name: 'Bob' });
    assert.deepEqual(
      shown(await send()),
      ['Ada', 'Bob'].map((name) => `${name} ${adas.at(-1).score}`),
    );
  });
}

test("the first release's file opens whole, and stays whole as games are entered", async (t) => {
  const file = fileHolding(readFileSync(fromRoot('test/fixtures/high-scores/v1.json')));
  const released = JSON.parse(readFileSync(file, 'utf8'));
  const { post, send } = await serve(t, { options: { size: 4 }, file });
  assert.equal(released.length, 5);
  assert.deepEqual(
    (await send()).scores,
    released.map(({ name, score, assisted }) => ({ name, score, assisted })),
  );
  for (const line of released) {
    assert.equal(replay(line.recording).state.score, line.score);
    assert.equal((await post(line)).status, 409);
  }
  await post({ recording: finished({ size: 4 }).recording, name: 'Cy' });
  const written = JSON.parse(readFileSync(file, 'utf8'));
  assert.deepEqual([written.length, written.filter(({ name }) => name !== 'Cy')], [6, released]);
});

test('lines of other rules outlast an entry, and past days do not', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2030-01-01T12:00Z') });
  const { post, send, file } = await serve(t);
  await post({ recording });
  const options = { size: 4, seed: 'daily' };
  const daily = await serve(t, { options, file });
  for (const name of ['Monday', 'Tuesday']) {
    t.mock.timers.tick(86_400_000);
    await daily.post({ recording: finished(options).recording, name });
  }
  assert.deepEqual((await send()).scores, [LINE]);
  const names = JSON.parse(readFileSync(file, 'utf8')).map(({ name }) => name);
  assert.deepEqual(names, ['Tuesday', 'Ada']);
});

test('an empty file is an empty list, as any editor saves it', async (t) => {
  for (const text of ['', '\r\n', '\ufeff', '\ufeff[]\n']) {
    const { post, send } = await serve(t, { file: fileHolding(text) });
    assert.deepEqual(await send(), { status: 200, scores: [] });
    assert.deepEqual((await post({ recording })).scores, [LINE]);
  }
});

test('a damaged file is named with its cause, and left as it is', () => {
  for (const [text, cause] of [
    ['[{"name":"Ada",', /JSON/],
    ['\0\0\0', /JSON/],
    ['null', /not a list of lines/],
    ['{"scores":[]}', /not a list of lines/],
    ['[null]', /not a list of lines/],
    ['[{"name":"Ada","score":4}]', /not a list of lines/],
  ]) {
    const file = fileHolding(text);
    assert.throws(
      () => highScores({ game: 'game-2048', file }),
      ({ message }) => message.startsWith(`${file} cannot be read: `) && cause.test(message),
    );
    assert.equal(readFileSync(file, 'utf8'), text);
  }
  assert.throws(() => highScores({ game: 'game-2048', file: folder }), /cannot be read: EISDIR/);
});

test('a file that is damaged while the server runs is not written over', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const { post, send, file } = await serve(t);
  writeFileSync(file, '[{');
  assert.deepEqual(await send(), { status: 500, error: 'The list cannot be read.' });
  assert.deepEqual(await post({ recording }), { status: 500, error: 'The score was not kept.' });
  assert.ok(logged.mock.calls[1].arguments[0].message.startsWith(file));
  assert.equal(readFileSync(file, 'utf8'), '[{');
  writeFileSync(file, '[]');
  assert.deepEqual((await post({ recording })).scores, [LINE]);
});
