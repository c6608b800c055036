import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { Game } from '../../components/core/game.js';
import { create } from '../../components/core/world.js';
import * as engine from '../../components/engine.js';
import { attributeNames, byProperty, configure } from '../../components/cabinet/attributes.js';
import { contract } from '../../components/kit/contract.js';
import { holds } from '../engine/support.js';
import { GAMES, isDeeplyFrozen } from './games.js';
import { anyValue } from './values.js';

/** Any run of calls, as `[method, ...arguments]`. */
const anyCalls = ({ actions }) => {
  const input = (player) => fc.constantFrom(...actions.map((action) => ['input', action, player]));
  const call = fc.oneof(
    { arbitrary: input(1), weight: 5 },
    input(2),
    { arbitrary: fc.constantFrom(['tick'], ['tick', 2], ['tick', 30]), weight: 2 },
    fc.constantFrom(['undo'], ['input', 'continue']),
  );
  return fc.array(call, { maxLength: 80, size: 'max' });
};

const call = (game, [method, ...given]) => game[method](...given);

/** More ways to set a game up, for the properties. */
const VARIANTS = {
  'snake-game': [
    { size: 5, goal: 4, walls: 'wrap', speed: 'step' },
    { size: 8, players: 2, walls: 'wrap', goal: 5 },
    { size: '9x6', obstacles: 9, speed: 'step' },
  ],
  'game-2048': [{ size: 2, goal: 8 }],
  'threes-1536': [{ size: '3x4', goal: 6 }, { position: '768 . ./.../...' }],
};

for (const { rules, usual, fields, win, loss, goesOn } of GAMES) {
  const { tag, actions, tickTime } = rules;
  const replay = (recording) => engine.replay(recording, rules);
  const start = (options = usual) => engine.createGame(rules, { seed: 'contract', ...options });
  const anyOptions = fc
    .tuple(fc.constantFrom(usual, win.options, ...(VARIANTS[tag] ?? [])), fc.nat())
    .map(([options, seed]) => ({ ...options, seed }));

  function playOut({ options, actions: script }) {
    const game = start(options);
    for (const action of script ?? []) assert.equal(game.input(action), true);
    for (let left = 60_000; left-- && game.state.status === 'playing'; game.tick()) {
      if (!script) game.input(game.hint());
    }
    return game;
  }

  describe(tag, () => {
    const options = [usual, win.options, ...(VARIANTS[tag] ?? []).filter(({ speed }) => !speed)];
    for (const [name, check] of contract(rules, { options, games: 2, steps: 20 }))
      test(name, check);

    test('the state is plain JSON with the documented fields', () => {
      const { state } = start();
      const { status, over, step, score, movesLeft, timeLeft, endedBy, ...own } = state;
      assert.deepEqual([movesLeft, timeLeft, endedBy], [null, null, null]);
      assert.deepEqual([status, over, step], ['playing', false, 0]);
      assert.ok(Number.isInteger(score));
      assert.deepEqual(Object.keys(own).sort(), fields.split(' ').sort());
      assert.deepEqual(JSON.parse(JSON.stringify(state)), state);
    });

    test('a state is frozen, is the same object until the game changes, and stays as it was', () => {
      const game = start();
      const { state } = game;
      const copy = structuredClone(state);
      assert.ok(isDeeplyFrozen(state));
      assert.equal(game.state, state);
      assert.equal(game.input('down'), true);
      game.tick(3);
      assert.equal(game.state.step, tickTime ? 3 : 1);
      assert.ok(isDeeplyFrozen(game.state));
      assert.deepEqual(state, copy);
    });

    test('an unknown action or player does nothing', () => {
      const game = start();
      const { state, recording } = game;
      for (const action of ['jump', 'continue', 'constructor', '', 2, null, undefined]) {
        assert.equal(game.input(action), false);
      }
      for (const player of [0, 2, -1, NaN, null]) assert.equal(game.input('down', player), false);
      assert.equal(game.state, state);
      assert.equal(game.recording, recording);
    });

    test(tickTime ? 'there is no undo' : 'undo takes a move back', () => {
      const game = start();
      game.input('down');
      game.tick();
      assert.equal(game.undo(), !tickTime);
      assert.equal(game.state.step, tickTime ? 1 : 0);
    });

    test('a hint is repeatable, is an action of the game and is not played', () => {
      const game = start();
      const { state, recording } = game;
      const hint = game.hint();
      assert.equal(start().hint(), hint);
      assert.equal(game.state, state);
      assert.equal(game.recording, recording);
      assert.ok(tickTime ? [...actions, null].includes(hint) : game.input(hint));
    });

    test('a win replays, before and after continue', () => {
      const game = playOut(win);
      assert.deepEqual([game.state.status, game.state.over], ['won', !goesOn]);
      assert.equal(game.hint(), goesOn ? 'continue' : null);
      assert.deepEqual(replay(game.recording).state, game.state);
      assert.equal(game.input('continue'), goesOn);
      assert.equal(game.state.status, goesOn ? 'playing' : 'won');
      assert.deepEqual(replay(game.recording).state, game.state);
    });

    test('a loss is final, and replays', () => {
      const game = playOut(loss);
      const { state } = game;
      assert.deepEqual([state.status, state.over, game.hint()], ['lost', true, null]);
      for (const action of [...actions, 'continue']) assert.equal(game.input(action), false);
      game.tick(5);
      assert.equal(game.state, state);
      assert.deepEqual(replay(game.recording).state, state);
    });

    test('after any mix of calls the recording replays to the same game, which plays on alike', () => {
      holds(120, anyOptions, anyCalls(rules), anyCalls(rules), (options, calls, later) => {
        const game = start(options);
        for (const each of calls) call(game, each);
        assert.match(game.recording, /^[\w.-]+$/);
        const copy = replay(game.recording);
        assert.deepEqual([copy.state, copy.recording], [game.state, game.recording]);
        // Step mode is a setting, so a replayed game does not have it.
        if (options.speed) return;
        for (const each of later) assert.equal(call(copy, each), call(game, each));
        assert.deepEqual(copy.state, game.state);
      });
    });

    test('a world survives JSON, so that a saved game plays on alike', () => {
      holds(30, anyOptions, anyCalls(rules), anyCalls(rules), (given, calls, later) => {
        const [game, copy] = [0, 1].map(() => new Game(rules, start(given).options));
        for (const each of calls) call(game, each);
        copy.restore(JSON.parse(JSON.stringify(game.world)), game.run.log);
        for (const each of later) assert.equal(call(copy, each), call(game, each));
        assert.deepEqual([copy.state, copy.recording], [game.state, game.recording]);
      });
    });

    test('an entity that no system knows changes nothing, and is left alone', () => {
      holds(20, anyOptions, anyCalls(rules), (given, calls) => {
        const setup = (world) => (create(world, { bystander: true }), rules.setup(world));
        const [game, watched] = [rules, { ...rules, setup }].map(
          (each) => new Game(each, start(given).options),
        );
        for (const each of calls) assert.equal(call(watched, each), call(game, each));
        assert.deepEqual([watched.state, watched.hint()], [game.state, game.hint()]);
        assert.deepEqual(watched.world.entities[0], { id: 1, bystander: true });
      });
    });

    test('any option value gives a game whose options read back as themselves', () => {
      const name = fc.constantFrom(...attributeNames(rules));
      holds(400, fc.dictionary(name, anyValue, { maxKeys: 4 }), (given) => {
        const { options, problems } = configure(rules, given);
        for (const { name, message } of problems) {
          assert.ok(name in given && message.startsWith(`${name}="`), message);
          assert.doesNotMatch(message, /Cannot (read|convert)|is not (a function|iterable)/);
        }
        const game = new Game(rules, options);
        assert.deepEqual(replay(game.recording).options, byProperty(options));
      });
    });
  });
}
