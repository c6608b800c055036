// Tabs, daily games and attempts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, replay } from '../../components/engine.js';
import { byBot, ladder, played, playOn } from '../leaderboard/games.js';
import { assertRefused, visitor } from './support.js';

const BERLIN = { seed: 'daily', timezone: 'Europe/Berlin' };

export function testDays(open) {
  test('the tabs follow the game’s midnight, and a week begins on Monday', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    const terms = { timezone: 'America/New_York' };
    const [low, middle, high] = ladder(3);
    const tabs = () =>
      Promise.all(
        ['day', 'week', 'all'].map(
          async (period) => (await ada.read({ ...terms, period })).you?.score,
        ),
      );
    // Sunday night, Monday and Tuesday there.
    server.time = '2027-01-04T04:59Z';
    await ada.post(high, terms);
    assert.deepEqual(await tabs(), [high.score, high.score, high.score]);
    server.time = '2027-01-04T05:00Z';
    assert.deepEqual(await tabs(), [undefined, undefined, high.score]);
    await ada.post(middle, terms);
    server.time = '2027-01-05T15:00Z';
    assert.equal((await ada.post(low, { ...terms, period: 'day' })).best, low.score);
    assert.deepEqual(await tabs(), [low.score, middle.score, high.score]);
  });

  test('a daily list takes today’s game, and yesterday’s during the grace, for yesterday', async () => {
    const server = await open();
    const [ada, bo] = ['Ada', 'Bo'].map((name) => visitor(server, name));
    const on = (seed, way = 1) => played(way, { seed });
    // The night that the clocks go forward.
    server.time = '2027-03-27T22:50Z';
    assertRefused(await ada.post(on('2027-03-28'), BERLIN), 503, 'early', /not opened yet/);
    assertRefused(await ada.post(on('easy'), BERLIN), 422, 'day', /no day's seed/);
    server.time = '2027-03-28T22:59Z';
    assert.equal((await ada.post(on('2027-03-28'), { ...BERLIN, period: 'day' })).rank, 1);
    assert.deepEqual(await ada.sees({ ...BERLIN, period: 'day' }), []);
    assert.deepEqual(await ada.sees({ ...BERLIN, period: 'week' }), []);
    assert.equal((await ada.sees(BERLIN)).length, 1);
    server.time = '2027-03-28T23:00Z';
    assertRefused(await bo.post(on('2027-03-28', 2), BERLIN), 422, 'day', /2027-03-28 has closed/);
    // Claiming a zone where it is still yesterday leads to another list.
    await bo.post(on('2027-03-28', 2), { seed: 'daily', timezone: 'Pacific/Honolulu' });
    assert.equal((await ada.sees(BERLIN)).length, 1);
  });

  test('a date that does not exist is no day’s, even between two that do', async () => {
    const server = await open();
    server.time = '2027-03-01T00:10Z';
    const post = visitor(server, 'Ada').post(played(1, { seed: '2027-02-30' }), { seed: 'daily' });
    assertRefused(await post, 422, 'day', /no day's seed/);
  });

  test('a daily list’s longer tabs rank each player’s best day', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    const scores = [];
    for (const seed of ['2027-06-01', '2027-06-02', '2027-06-03']) {
      server.time = `${seed}T12:00Z`;
      scores.push((await ada.post(played(1, { seed }), BERLIN)).score);
    }
    assert.deepEqual(await ada.sees({ ...BERLIN, period: 'day' }), [['Ada', scores[2]]]);
    for (const period of ['week', 'all']) {
      assert.deepEqual(await ada.sees({ ...BERLIN, period }), [['Ada', Math.max(...scores)]]);
    }
  });

  test('a zone’s older and newer names are one list', async () => {
    const ada = visitor(await open());
    const listIn = async (timezone) =>
      (await ada.ask(`lists/game-2048?seed=daily&timezone=${encodeURIComponent(timezone)}`)).list;
    assert.equal(await listIn('Asia/Calcutta'), await listIn('asia/kolkata'));
    assert.notEqual(await listIn('Asia/Calcutta'), await listIn('UTC'));
    assert.equal(await listIn('+05:30'), await listIn('Asia/Kolkata'));
  });

  test('with timezone="local" each visitor has their own day, if it is one anywhere', async () => {
    const server = await open();
    const terms = { seed: 'daily', timezone: 'local', attempts: 1 };
    const [east, west] = ['East', 'West'].map((name) => visitor(server, name));
    server.time = '2027-06-02T03:00Z';
    await east.post(played(1, { seed: '2027-06-02' }), terms);
    await west.post(played(1, { seed: '2027-06-01' }), terms);
    assertRefused(await east.post(played(1, { seed: '2027-06-03' }), terms), 503, 'early');
    const on = async (day) => (await east.read({ ...terms, period: 'day', day })).rows;
    assert.deepEqual(
      (await on('2027-06-01')).map(({ name, watchable }) => [name, watchable]),
      [['West', false]],
    );
    assert.deepEqual(
      (await on('2020-01-01')).map(({ name }) => name),
      ['East'],
    );
    server.time = '2027-06-02T13:00Z';
    assert.equal((await east.read(terms)).rows.find(({ name }) => name === 'West').watchable, true);
  });

  test('with attempts only so many posts count each day, and leaving wins none back', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    const terms = { ...BERLIN, attempts: 2 };
    const [low, middle, high] = ladder(3, { seed: '2027-06-01' });
    server.time = '2027-06-01T12:00Z';
    for (const game of [middle, middle, low, low])
      assert.equal((await ada.post(game, terms)).status, 200);
    assertRefused(await ada.post(high, terms), 409, 'attempts', /the limit is 2/);
    assert.deepEqual(await ada.sees(terms), [['Ada', middle.score]]);
    await ada.ask('player', 'DELETE');
    assertRefused(await ada.post(high, terms), 409, 'attempts');
    server.time = '2027-06-02T12:00Z';
    assert.equal((await ada.post(played(1, { seed: '2027-06-02' }), terms)).rank, 1);
  });

  test('a fixed seed’s attempts never come back, but a win may be played on once', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    const terms = { seed: 'cup', attempts: 1 };
    const won = playOn(createGame('game-2048', { seed: 'cup', goal: 32 }), 1);
    const [onward, again] = [2, 3].map((way) => {
      const game = replay(won.recording);
      game.input('continue');
      return playOn(game, way);
    });
    await ada.post(won, terms);
    assert.equal((await ada.post(onward, terms)).best, onward.state.score);
    await server.settle();
    assert.deepEqual(await ada.sees({ ...terms, goal: 32 }), [['Ada', onward.state.score]]);
    server.time = '2099-01-01';
    assertRefused(await ada.post(again, terms), 409, 'attempts');
  });

  test('a second attempt that only begins like the first is an attempt of its own', async () => {
    const server = await open();
    const ada = visitor(server, 'Ada');
    const terms = { seed: 'cup', attempts: 2 };
    const [short, longer, longest] = [60, 120, 180].map((steps) =>
      byBot('game-2048', { seed: 'cup' }, steps),
    );
    for (const game of [short, longer]) await ada.post(game, terms);
    await server.settle();
    assert.deepEqual(await ada.sees(terms), [['Ada', longer.score]]);
    await ada.post(longest, terms);
    await server.settle();
    assert.deepEqual(await ada.sees(terms), [['Ada', longer.score]]);
  });

  test('with attempts a recording is not given out until no one can post that day’s game', async () => {
    const server = await open();
    const [ada, bo] = ['Ada', 'Bo'].map((name) => visitor(server, name));
    const terms = { ...BERLIN, attempts: 1 };
    const game = played(1, { seed: '2027-06-01' });
    server.time = '2027-06-01T12:00Z';
    await ada.post(game, terms);
    const watch = async () => {
      const [{ line, watchable }] = (await bo.read(terms)).rows;
      const { code, recording } = await bo.ask(`lines/${line}/recording`);
      return [watchable, code ?? recording];
    };
    assert.deepEqual(await watch(), [false, 'sealed']);
    server.time = '2027-06-01T22:59Z';
    assert.deepEqual(await watch(), [false, 'sealed']);
    server.time = '2027-06-01T23:00Z';
    assert.deepEqual(await watch(), [true, game.recording]);
  });
}
