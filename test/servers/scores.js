// Entering games, and reading their lists.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { GAMES } from '../../components/games.js';
import { altered, byBot, ladder, played, playOn, resultOf } from '../leaderboard/games.js';
import { assertRefused, visitor } from './support.js';

export function testScores(open) {
  test('a list has each player’s best, by the recording’s score and not the post’s', async () => {
    const server = await open();
    const [ada, bo] = ['Ada', 'Bo'].map((name) => visitor(server, name));
    const [least, low, middle, high] = ladder(4);
    const { list, ...receipt } = await ada.post(low, { score: 1e9 });
    assert.deepEqual(receipt, { score: low.score, best: low.score, rank: 1, pastDay: null });
    assert.equal((await bo.post(middle)).rank, 1);
    assert.deepEqual(await ada.post(least), { ...receipt, list, score: least.score, rank: 2 });
    assert.equal((await ada.post(high)).rank, 1);
    const { rows, you } = await bo.read();
    assert.deepEqual(
      rows.map(({ rank, name, score }) => [rank, name, score]),
      [
        [1, 'Ada', high.score],
        [2, 'Bo', middle.score],
      ],
    );
    assert.deepEqual(you, rows[1]);
    assert.equal((await visitor(server).read()).you, null);
    assert.equal((await bo.ask(`lines/${rows[0].line}/recording`)).recording, high.recording);
  });

  test('every game has a list with no set-up', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    const games = Object.keys(GAMES).map((tag) => [
      tag,
      byBot(tag, {}, tag === 'south-park-run' ? 900 : 60),
    ]);
    for (const [tag, game] of games) assert.equal((await ada.post(game)).score, game.score, tag);
    await server.settle();
    for (const [tag, game] of games)
      assert.deepEqual(await ada.sees({}, tag), [['Ada', game.score]]);
  });

  test('a tie goes to the earlier, and equalling one’s own score keeps its place', async () => {
    const server = await open();
    const options = { position: '2 2/. .', moves: 1, goal: 16 };
    const game = (seed) => {
      const run = createGame('game-2048', { ...options, seed });
      run.input('left');
      return resultOf(run);
    };
    for (const [index, name] of ['Zoe', 'Ada', 'Bo', 'Zoe'].entries()) {
      await visitor(server, name).post(game(`${index}`));
    }
    assert.deepEqual(await visitor(server).sees(options), [
      ['Zoe', 4],
      ['Ada', 4],
      ['Bo', 4],
    ]);
  });

  test('the largest board has a list', async () => {
    const rows = [`..S*${'.'.repeat(96)}`, ...Array(99).fill('#'.repeat(100))];
    const position = rows.join('/');
    const ada = visitor(await open(), 'Ada');
    const game = createGame('snake-game', { position });
    game.tick(200);
    await ada.post(game);
    assert.deepEqual(await ada.sees({ position }, 'snake-game'), [['Ada', game.state.score]]);
  });

  test('two players whose short games only begin alike both get a line', async () => {
    const server = await open();
    const options = { seed: 'same', position: '...../..S*./...../...../.....' };
    for (const [name, turn] of [
      ['Ada', 'up'],
      ['Bo', 'down'],
    ]) {
      const game = createGame('snake-game', options);
      game.tick();
      game.input(turn);
      game.tick();
      game.end();
      assert.equal((await visitor(server, name).post(game)).status, 200);
    }
    await server.settle();
    assert.equal(
      (await visitor(server).sees({ position: options.position }, 'snake-game')).length,
      2,
    );
  });

  test('a game that is posted again is not entered again, even on a later day', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    server.time = '2027-03-01T12:00Z';
    const first = await ada.post(played(1));
    server.time = '2027-03-02T12:00Z';
    assert.deepEqual(await ada.post(played(1)), first);
    assert.deepEqual(await ada.sees({ period: 'day' }), []);
    assert.equal((await ada.sees()).length, 1);
  });

  test('a player renames and removes their own lines, on every list, and no one else’s', async () => {
    const server = await open();
    const [ada, bo] = ['Ada', 'Bo'].map((name) => visitor(server, name));
    const [low, high] = ladder(2);
    await Promise.all([ada.post(high), ada.post(high, { board: 'b' }), bo.post(low)]);
    await server.settle();
    await ada.ask('player', 'PUT', { name: 'Lovelace' });
    assert.deepEqual(await bo.sees({ board: 'b' }), [['Lovelace', high.score]]);
    const { line } = (await ada.read()).you;

    assertRefused(await visitor(server).ask('player', 'DELETE'), 401, 'token');
    await ada.ask('player', 'DELETE');
    for (const period of ['day', 'week', 'all']) {
      assert.deepEqual(await bo.sees({ period }), [['Bo', low.score]]);
    }
    assert.deepEqual(await bo.sees({ board: 'b' }), []);
    assertRefused(await bo.ask(`lines/${line}/recording`), 404, 'missing');
    assert.deepEqual(await server.namesKept(), ['', 'Bo']);
    await bo.post(high);
    await server.settle();
    assert.deepEqual(await bo.sees(), [['Bo', low.score]]);
    assert.equal((await ada.post(high)).rank, 1);
  });

  test('other rules, names, attempts and speeds make other lists, which the same terms read', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    const runner = { position: '..*../.....', difficulty: 'easy' };
    const posts = [
      ['game-2048', {}],
      ['game-2048', { size: 5 }],
      ['game-2048', { position: '1024 1024/. #', spawn: 'off', moves: 3, time: '1:30' }],
      ['game-2048', { board: 'Zoë’s & co? 🍩' }],
      ['game-2048', { seed: 'cup' }],
      ['game-2048', { seed: 'Cup 🏆 "é"' }],
      ['game-2048', { seed: 'cup', attempts: 2 }],
      ['snake-game', {}],
      ['snake-game', { speed: 0.7 }],
      ['snake-game', { speed: 'step' }],
      ['snake-game', { size: '24x12', acceleration: 0.9, walls: 'wrap', apples: 3 }],
      ['south-park-run', runner],
    ].map(([tag, terms], index) => {
      const { board, attempts, speed, ...rules } = terms;
      const game = byBot(tag, { seed: `seed ${index}`, ...rules }, tag === 'snake-game' ? 90 : 900);
      return { tag, terms, game, said: { board, attempts, speed, seed: rules.seed } };
    });
    const lists = new Set();
    for (const { game, said } of posts) lists.add((await ada.post(game, said)).list);
    assert.equal(lists.size, posts.length);
    await server.settle();
    for (const { tag, terms, game } of posts) {
      assert.deepEqual(await ada.sees(terms, tag), [['Ada', game.score]], JSON.stringify(terms));
    }
    // These decide nothing in a tile game with a random seed.
    const idle = { speed: 2, attempts: 3, timezone: 'Asia/Tokyo' };
    assert.equal((await ada.read(idle)).list, [...lists][0]);
    // Whatever a post says, the rules and a fixed seed are those that were played.
    const easy = played(9, { seed: 'easy', goal: 16 });
    await ada.post(easy, { seed: 'cup', goal: 2048 });
    assert.deepEqual(await ada.sees({ seed: 'easy', goal: 16 }), [['Ada', easy.score]]);
  });

  test('a recording that is cut or no one’s is refused at once', async () => {
    const ada = visitor(await open(), 'Ada');
    const game = played(1);
    const nothing = createGame('game-2048');
    nothing.end();
    for (const [post, cause] of [
      [{ recording: game.recording.slice(0, -12) }, /cut or altered/],
      [altered(game, { log: null }), /summary/],
      [nothing, /no score/],
      [{ recording: 'hello' }, /not a recording/],
    ]) {
      assertRefused(await ada.post(post), 422, 'recording', cause);
    }
    const newer = { recording: `9${game.recording.slice(1)}` };
    assertRefused(await ada.post(newer), 503, 'newer', /needs a newer/);
    assertRefused(await ada.post(altered(game, { steps: 500_001 })), 422, 'steps', /500,000/);
    assertRefused(
      await ada.post(byBot('snake-game', { players: 2 }, 5)),
      400,
      'list',
      /two players/,
    );
    assert.deepEqual(await ada.sees(), []);
    // Last, as a server may then close the connection.
    assertRefused(await ada.post({ recording: 'x'.repeat(300_000) }), 413, 'size', /256 KB/);
  });

  test('once it has been replayed, no false, unfinished or copied game is on a list', async () => {
    const server = await open();
    const [ada, cy] = ['Ada', 'Cy'].map((name) => visitor(server, name));
    const [low, high] = ladder(2);
    const playedOn = playOn(createGame('game-2048', { seed: 'mine' }), 1, 60);
    await ada.post(high);
    for (const forged of [altered(low, { score: 99_999 }), playedOn, high]) await cy.post(forged);
    await cy.post({ recording: high.recording.replace(/.{20}/g, '$&\n') }, { board: 'b' });
    await cy.post(low);
    await server.settle();
    assert.deepEqual(await cy.sees(), [
      ['Ada', high.score],
      ['Cy', low.score],
    ]);
    assert.deepEqual(await cy.sees({ board: 'b' }), []);
    assert.ok((await cy.read()).rows.every(({ checked }) => checked !== false));
  });

  test('a banned player leaves the lists, and enters nothing', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    const [low, high] = ladder(2);
    await ada.post(low);
    const { line } = (await ada.read()).you;
    await server.ban('Ada');
    assertRefused(await ada.post(high), 403, 'banned');
    assertRefused(await ada.ask(`lines/${line}/recording`), 404, 'missing');
    assert.deepEqual(await ada.sees(), []);
  });

  test('an answer has the mark by which an element knows it, and a player’s is for no cache', async () => {
    const ada = visitor(await open(), 'Ada');
    const list = await ada.read();
    assert.deepEqual(
      { ...list, list: 0 },
      { list: 0, grace: 60, membersOnly: false, rows: [], you: null },
    );
    for (const answer of [await ada.read(), await ada.post(played(1)), await ada.ask('nothing')]) {
      assert.equal(answer.headers.get('arcade-leaderboard'), '1');
      assert.match(answer.headers.get('cache-control'), /private|no-store/);
    }
  });

  test('a request that cannot be used is told why', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    const read = (terms) => ada.ask(`lists/game-2048?${new URLSearchParams(terms)}`);
    for (const [answer, status, code, cause] of [
      [ada.ask('lists/pong'), 400, 'list', /no game "pong".*snake-game/],
      [read({ szie: 5 }), 400, 'list', /no option "szie"/],
      [read({ timezone: 'Mars' }), 400, 'list', /timezone="Mars" cannot be used/],
      [read({ board: 'b'.repeat(61) }), 400, 'list', /60 characters/],
      [read({ position: '.'.repeat(12_001) }), 400, 'list', /12,000 characters/],
      [read({ period: 'year' }), 400, 'request', /^period/],
      [read({ limit: 101 }), 400, 'request', /^limit.*100/],
      [ada.ask('lines/x/recording'), 400, 'request', /^line/],
      [ada.ask('lines/99999999999/recording'), 404, 'missing', /no line/],
      [ada.ask('scores', 'POST', '{"name":'), 400, 'request', /JSON/],
      [ada.ask('scores', 'POST', { name: 'Ada' }), 400, 'request', /^recording/],
      [ada.post(played(1), { seed: null }), 400, 'request', /^seed.*text or a number/],
      [ada.ask('scores', 'POST', [1]), 400, 'request', /^The body/],
      [ada.ask('scores', 'POST'), 400, 'request', /./],
      [ada.post(played(1), { board: 'a\0b' }), 400, 'list', /board/],
      [visitor(server).post(played(1), { name: 'Ada' }), 401, 'token', /Bearer/],
      [ada.ask('nothing'), 404, 'missing', /route/],
    ]) {
      assertRefused(await answer, status, code, cause);
    }
  });
}
