// What only this server does. `test/servers/` has what it shares with the WordPress plugin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, replay } from '../../components/engine.js';
import { command } from './process.js';
import { altered, assertRefused, byBot, ladder, played, playOn } from './support.js';
import { runSql, serve, visitor } from './support.js';

test('a list is the same however its terms are spelt', async () => {
  const ada = visitor(await serve(), 'Ada');
  const snake = byBot('snake-game');
  const posts = [
    [played(1), {}, {}],
    [played(2, { size: 5 }), { size: 4 }, { size: '5 x 5' }],
    [played(3, { position: '1024 1024/. .' }), {}, { position: '1024,1024\n0,0' }],
    [played(4), { board: 'staff' }, { board: ' “staff” ' }],
    [played(5, { seed: 'cup' }), { seed: 'cup' }, { seed: 'cup' }],
    [played(6, { seed: 'easy' }), { seed: 'cup' }, { seed: 'easy' }],
    [
      played(7, { seed: 'cup' }),
      { seed: 'cup', attempts: 2 },
      { seed: 'cup', attempts: '2 tries' },
    ],
    [snake, {}, { speed: 'normal' }, 'snake-game'],
    [snake, { speed: 0.7 }, { speed: 'SLOW' }, 'snake-game'],
    [snake, { speed: 'step' }, { speed: 'step' }, 'snake-game'],
  ];
  const lists = new Set();
  for (const [game, terms] of posts) lists.add((await ada.post(game, terms)).list);
  assert.equal(lists.size, posts.length);
  for (const [game, , query, tag] of posts) {
    assert.deepEqual(await ada.sees(query, tag), [['Ada', game.score]], JSON.stringify(query));
  }
  // These decide nothing in a tile game with a random seed.
  const idle = { speed: 2, attempts: 3, timezone: 'Asia/Tokyo', spawn: 'on', goal: '2,048' };
  assert.equal((await ada.read(idle)).list, [...lists][0]);
  assertRefused(await ada.read({ size: 99 }), 400, 'list', /size="99" cannot be used/);
});

test('a recording that is false or unfinished is refused at once, and nothing is stored', async () => {
  const server = await serve();
  const ada = visitor(server, 'Ada');
  const game = played(1);
  const unfinished = playOn(createGame('game-2048'), 1, 20);
  const forged = altered(game, { score: game.score + 4 });
  assertRefused(await ada.post(forged), 422, 'recording', /do not give its result/);
  assertRefused(await ada.post(unfinished), 422, 'recording', /neither won nor over/);
  for (const table of ['lists', 'players', 'prints']) {
    assert.deepEqual(await runSql(server.database, `select * from arcade_${table}`), []);
  }
});

test('a long game of a random seed is its first poster’s, however a thief spells or ends it', async () => {
  const server = await serve();
  const [ada, thief] = ['Ada', 'Thief'].map((name) => visitor(server, name));
  const game = createGame('game-2048', { seed: 'mine' });
  playOn(game, 1, 60);
  let step = 61;
  // Until its last move is one that scores nothing.
  for (let score = -1; score !== game.state.score; playOn(game, step, step++))
    ({ score } = game.state);
  const otherEnding = replay(game.recording);
  otherEnding.undo();
  otherEnding.end();
  game.end();
  const won = playOn(createGame('game-2048', { seed: 'win', goal: 64 }), 1);
  const playedOn = replay(won.recording);
  playedOn.input('continue');
  playOn(playedOn, 2);
  assert.ok(won.state.status === 'won' && playedOn.state.score > won.state.score);

  for (const own of [game, won]) assert.equal((await ada.post(own)).status, 200);
  for (const [stolen, terms] of [
    [game],
    [game, { board: 'elsewhere' }],
    [{ recording: `https://my.blog/#arcade=${game.recording}` }],
    [{ recording: game.recording.replace(/.{20}/g, '$&\n') }],
    [otherEnding],
    [playedOn],
  ]) {
    assertRefused(await thief.post(stolen, terms), 409, 'taken');
  }
  assert.equal((await ada.post(playedOn)).best, playedOn.state.score);
  assert.equal((await ada.post(game, { board: 'elsewhere' })).rank, 1);
});

test('a place is exact down to the 10,000th, among ties too', async () => {
  const server = await serve();
  const ada = visitor(server, 'Ada');
  const [low, high] = ladder(2);
  const { list, score } = await ada.post(high);
  const crowd = (from, to, theirs, seniority) =>
    runSql(
      server.database,
      `create temporary table crowd as with recursive n(i) as
        (select ${from} union all select i + 1 from n where i < ${to}) select i from n;
      insert into arcade_players (id, name) select 'p' || i, 'Player ' || i from crowd;
      insert into arcade_standings select 'p' || i, '${list}', 'all', ${theirs}, ${seniority}, 0 from crowd`,
    );
  await crowd(1, 5000, `${score} + i`, '-1 - i');
  await crowd(5001, 9999, score, 'i');
  await crowd(10_000, 12_000, score, '-1 - i');
  const { rows, you } = await ada.read({ limit: 100 });
  assert.deepEqual([rows.length, rows[99].rank, you.rank, you.score], [100, 100, 10_000, score]);
  await crowd(12_001, 12_001, score + 1, '-1 - i');
  assert.deepEqual((await ada.read()).you, { ...you, rank: null });

  // What the server has counted no longer holds once another process has removed something.
  const bo = visitor(server, 'Bo');
  assert.equal((await bo.post(low)).rank, null);
  await command(['reset', list, '--yes', '--database', server.database]);
  assert.equal((await bo.post(low)).rank, 1);
});

test('--grace says for how long yesterday’s game is taken', async () => {
  const server = await serve(['--grace', '30']);
  const post = (name) =>
    visitor(server, name).post(played(name, { seed: '2027-06-01' }), { seed: 'daily' });
  server.time = '2027-06-02T00:29Z';
  assert.equal((await post('Ada')).pastDay, '2027-06-01');
  server.time = '2027-06-02T00:30Z';
  assertRefused(await post('Bo'), 422, 'day', /has closed/);
});
