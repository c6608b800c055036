import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame, inspect, replay } from '../../components/engine.js';
import { bot, playOut, playSeeds, scripted } from '../bench/runner-players.js';
import { holds } from '../engine/support.js';
import { arrivals, emptyStreet, runnerGame, tickUntil } from './street.js';

const QUIET = { throwing: 'off', rescue: 'off' };

test('exactly so many treats lie on the road, each between the start and the line', () => {
  holds(
    25,
    fc.integer({ min: 1, max: 200 }),
    fc.integer({ min: 20, max: 45 }),
    fc.nat(),
    (collect, size, seed) => {
      const game = runnerGame({ ...QUIET, collect, size, seed });
      const treats = arrivals(game, 'treat', Infinity);
      assert.equal(treats.length, collect);
      for (const { step, body } of treats) {
        const yards = (body.x + step * 10 - 450 * 8) / 600;
        assert.ok(yards >= 2 && yards <= size - 2, `${yards} yards along`);
        assert.ok(body.y >= 220 * 8 && body.y <= 450 * 8, `${body.y / 8} across`);
      }
    },
  );
});

test('a treat is collected once, for 25 points, and leaves the state at once', () => {
  const game = runnerGame({ position: '.*........' });
  assert.deepEqual([game.state.treats, game.state.collected], [[{ x: 562.5, y: 335 }], 0]);
  tickUntil(game, ({ collected }) => collected);
  assert.deepEqual([game.state.treats, game.state.score], [[], 25]);
  game.tick(Infinity);
  assert.deepEqual([game.state.collected, game.state.score], [1, 100 + 25 + 500]);
});

test('treats change nothing of how the cows come', () => {
  const cowsAfter = (collect) => {
    const game = runnerGame({ seed: 'same', collect, rescue: 'off' });
    game.tick(900);
    return game.state.cows;
  };
  assert.deepEqual(cowsAfter(60), cowsAfter(0));
});

test('the finish wins with the score of goal-score, and loses with a point less', () => {
  const endingWith = (goal) => {
    const game = runnerGame({ position: '.*...', 'goal-score': goal });
    game.tick(Infinity);
    return [game.state.status, game.state.ending, game.state.score];
  };
  assert.deepEqual(endingWith(575), ['won', 'finish', 575]);
  assert.deepEqual(endingWith(576), ['lost', 'finish', 575]);
  const game = runnerGame({ position: '.*...', 'goal-score': 10 });
  tickUntil(game, ({ collected }) => collected);
  assert.equal(game.state.status, 'playing');
});

test('with throwing off no guest can be lifted, but the friend still can', () => {
  const { game, guest, friend } = emptyStreet({ at: [450, 220], throwing: 'off' });
  guest(450);
  assert.equal(game.input('grab'), false);
  friend(460, 225);
  assert.deepEqual([game.input('grab'), game.state.player.carrying], [true, 'friend']);
});

test('with rescue off no friend is ever signalled', () => {
  assert.deepEqual(arrivals(runnerGame({ seed: 'a', rescue: 'off' }), 'friend', Infinity), []);
});

test('the harder the course, the more cows come and the more a knock costs', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) => {
    const { game, cow } = emptyStreet({ difficulty });
    cow(440, 335);
    game.tick();
    const herd = arrivals(
      runnerGame({ ...QUIET, difficulty, seed: 'a', size: 200 }),
      'cow',
      11_000,
    );
    return { cost: 100 - game.state.hp, cows: herd.length };
  });
  assert.deepEqual([easy.cost, normal.cost, hard.cost], [10, 15, 20]);
  assert.ok(easy.cows < normal.cows && normal.cows < hard.cows);
});

for (const options of [
  { difficulty: 'easy', collect: 20, goalScore: 900, ...QUIET },
  { difficulty: 'hard', collect: 10 },
  { position: '..*..C....*...../...#...F..#..*../.*....C.....*...' },
]) {
  test(`the bot wins and collects with ${JSON.stringify(options)}, and its run replays`, () => {
    const game = playOut(bot, { size: 25, seed: 'bot', ...options });
    assert.equal(game.state.status, 'won');
    assert.ok(game.state.collected > 2);
    assert.match(game.recording, /^2\./);
    assert.deepEqual(replay(game.recording).state, game.state);
    assert.deepEqual(inspect(game.recording).options, game.options);
  });
}

test('the scripted player finishes more often the easier the course', () => {
  const [easy, hard] = ['easy', 'hard'].map(
    (difficulty) =>
      playSeeds(scripted, 12, { difficulty }).filter(({ status }) => status === 'won').length,
  );
  assert.ok(easy >= 10 && hard <= 5, `${easy} and ${hard} of 12`);
});

test('the new rules, given at their defaults, are no part of a recording', () => {
  const defaults = { difficulty: 'normal', throwing: 'on', rescue: true, collect: 0 };
  const [plain, given] = [{}, defaults].map(
    (options) => createGame('south-park-run', { seed: 'a', ...options }).recording,
  );
  assert.equal(given, plain);
  assert.match(plain, /^1\./);
});
