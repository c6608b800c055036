import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, replay } from '../../components/engine.js';
import { assertRefused, range } from './support.js';

test('an unknown game is refused, with those that exist', () => {
  const allowed = 'Allowed: snake-game, game-2048, threes-1536, south-park-run.';
  for (const tag of ['2048', 'constructor', undefined]) {
    assertRefused(() => createGame(tag), `There is no game "${tag}". ${allowed}`);
  }
});

test('an option that the game does not have is refused, with those that it has', () => {
  assertRefused(
    () => createGame('game-2048', { walls: 'wrap' }),
    /^game-2048 has no option "walls"\. Allowed: size, seed, goal, position, moves, /,
  );
  assertRefused(() => createGame('game-2048', { replay: '' }), /has no option "replay"/);
  assertRefused(
    () => createGame('game-2048', 4),
    'Options must be an object, such as { size: 4 }.',
  );
});

test("an element's settings are accepted, and are no part of the game", () => {
  const settings = { theme: 'dark', speed: 'fast', saveKey: 'a', 'save-key': 'a' };
  const [plain, dressed] = [{}, settings].map((more) =>
    createGame('snake-game', { seed: 1, ...more }),
  );
  assert.equal(dressed.recording, plain.recording);
});

test('without a seed each game gets its own, which gives that game again', () => {
  const games = range(20).map(() => createGame('threes-1536', null));
  assert.equal(new Set(games.map(({ options }) => options.seed)).size, 20);
  for (const { options, state } of games) {
    assert.deepEqual(createGame('threes-1536', options).state, state);
  }
});

test('seed="daily" is the UTC date, and its recording outlives the day', ({ mock }) => {
  mock.timers.enable({ apis: ['Date'], now: Date.parse('2030-03-01T00:59:59+01:00') });
  const daily = () => createGame('threes-1536', { seed: 'daily' });
  const before = daily();
  assert.equal(before.options.seed, '2030-02-28');
  assert.deepEqual(createGame('threes-1536', { seed: '2030-02-28' }).state, before.state);
  mock.timers.tick(1000);
  assert.equal(daily().options.seed, '2030-03-01');
  assert.notDeepEqual(daily().state, before.state);
  assert.deepEqual(replay(before.recording).state, before.state);
});

test('tick takes whole steps, and one by default', () => {
  const game = createGame('snake-game', { seed: 'ticks' });
  const steps = [undefined, 2, 0, -1, NaN, 1.9].map((count) => (game.tick(count), game.state.step));
  assert.deepEqual(steps, [1, 3, 3, 3, 3, 4]);
});

test('a game gives no way into its world', () => {
  const game = createGame('game-2048');
  assert.equal(
    Object.keys(game).sort().join(' '),
    'end game hint input options reason recording state tick undo',
  );
  assert.throws(() => (game.options.goal = 4), TypeError);
});

test('there is no hint for a player who is not in the game', () => {
  for (const player of [0, 2, 3]) assert.equal(createGame('snake-game').hint(player), null);
});
