import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { autosave } from '../../components/features/autosave.js';
import { results } from '../../components/features/results/index.js';
import { saves } from '../../components/features/saves/index.js';
import { scores } from '../../components/features/scores/index.js';
import { LOSABLE, playRound, settle, tiles } from '../cabinet/support.js';
import { first, withLargerWorld, withNewRules, withOption } from '../formats/gem-dig.js';
import { hidePage, mount } from './machine.js';

const open = (rules, properties) => mount(rules, [autosave, saves, results, scores], properties);
const bestOf = ({ offered }) => offered('figures')[0].value;
const keys = () => Object.keys(localStorage).sort();
const storedSteps = () =>
  keys()
    .filter((key) => key.includes(':save:'))
    .map((key) => +/"step":(\d+)/.exec(localStorage[key])[1]);

test('a running game is saved two seconds after a move', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const game = open(tiles);
  playRound(game, 3);
  t.mock.timers.tick(1999);
  assert.deepEqual(storedSteps(), []);
  t.mock.timers.tick(2);
  assert.deepEqual(storedSteps(), [3]);
});

test('a running game is saved as the page goes', () => {
  mount(tiles, [autosave, saves]).ask.play('left');
  hidePage();
  assert.equal(Object.keys(localStorage).length, 1);
});

test('a game with save switched on late is stored from then on', () => {
  const game = open(tiles, { save: false });
  playRound(game, 3);
  game.ask.keep();
  assert.deepEqual(keys(), []);
  game.set({ save: true });
  playRound(game, 4);
  game.remove();
  assert.deepEqual(storedSteps(), [4]);
});

test('with save off, storage is not even read', (t) => {
  const getItem = t.mock.method(Object.getPrototypeOf(localStorage), 'getItem');
  const game = open(tiles, { save: false });
  playRound(game, 5);
  game.set({ saveKey: 'other' });
  game.ask.restart();
  assert.equal(getItem.mock.callCount(), 0);
});

test('a game that is put back as its removal is told goes on being saved', async () => {
  const putBack = ({ on }) => on('removed', () => game.insert());
  const game = mount(tiles, [putBack, saves]);
  game.remove();
  await settle();
  playRound(game, 2);
  game.ask.keep();
  assert.deepEqual(storedSteps(), [2]);
  game.insert = () => {};
});

test('a game whose moves do not fit is kept without them', () => {
  const game = open(tiles);
  const { setItem } = localStorage;
  Object.getPrototypeOf(localStorage).setItem = function (key, text) {
    if (text.includes('"recording":"')) throw new Error('full');
    setItem.call(this, key, text);
  };
  playRound(game, 5);
  game.remove();
  Object.getPrototypeOf(localStorage).setItem = setItem;
  const { own } = open(tiles).state;
  assert.deepEqual([own.state, own.recording], [game.state.own.state, null]);
});

test('undoing an ending leaves its line in the table as it was', () => {
  const game = open(tiles, { ...LOSABLE, position: '16 16/64 128' });
  game.ask.play('left');
  assert.deepEqual([game.state.own.world.over, bestOf(game)], [true, 32]);
  game.ask.undo();
  assert.deepEqual([game.state.own.assisted, bestOf(game)], [true, 32]);
});

test('help in an older copy of a game does not touch the score that another tab made of it', () => {
  const before = open(tiles);
  playRound(before, 10);
  before.remove();
  const [[key, early]] = Object.entries(localStorage);
  const ahead = open(tiles);
  playRound(ahead, 30);
  const { score } = ahead.state.own.world;
  ahead.ask.restart();
  ahead.remove();
  localStorage[key] = early;
  const helped = open(tiles);
  helped.ask.undo();
  playRound(helped, 40);
  helped.ask.restart();
  helped.remove();
  assert.equal(bestOf(open(tiles)), score);
});

describe('in a later release', () => {
  function dugOnce() {
    const game = open(first);
    game.ask.play(['dig', 0]);
    game.remove();
    return game.state.own;
  }

  for (const [change, rules] of Object.entries({ withOption, withNewRules, withLargerWorld })) {
    test(`a save and its scores keep their keys, open and play on, ${change}`, () => {
      const { state, recording } = dugOnce();
      const before = keys();
      const game = open(rules);
      assert.deepEqual([game.state.own.state, game.state.own.recording], [state, recording]);
      game.ask.play(['dig', 2]);
      game.remove();
      assert.deepEqual([keys(), storedSteps(), bestOf(open(rules))], [before, [2], 2]);
    });
  }

  test('a new option that is not at its default has a save and scores of its own', () => {
    dugOnce();
    const game = open(withOption, { bonus: 2 });
    assert.deepEqual([game.state.own.status, bestOf(game)], ['ready', 0]);
    game.ask.play(['dig', 0]);
    game.remove();
    assert.deepEqual(keys(), [
      'arcade-elements:save:gem-dig size=3 seed=machine /post.html# 1',
      'arcade-elements:save:gem-dig size=3 seed=machine bonus=2 /post.html# 1',
    ]);
    for (const bonus of [2, undefined]) {
      const again = open(withOption, { bonus });
      again.ask.restart();
      again.remove();
    }
    assert.deepEqual(
      keys().filter((key) => key.includes(':results:')),
      [
        'arcade-elements:player:results:gem-dig&size=3&seed=machine',
        'arcade-elements:player:results:gem-dig&size=3&seed=machine&bonus=2',
      ],
    );
  });

  test('an unfinished challenge does not stand in for one under other rules', () => {
    const recordings = [withNewRules, first].map((rules) => mount(rules, []).state.own.recording);
    const { state, ask } = open(withNewRules);
    const challenge = (recording) => {
      ask.watch(recording);
      ask.takeChallenge();
      ask.play('rest');
      return [state.own.rules.version, state.own.world.step];
    };
    assert.deepEqual([...recordings, ...recordings].flatMap(challenge), [2, 1, 1, 1, 2, 2, 1, 2]);
  });

  test('the game after an old save has the new rules', () => {
    dugOnce();
    const { state, ask } = open(withNewRules);
    assert.equal(state.own.rules.version, 1);
    ask.restart();
    assert.equal(state.own.rules.version, 2);
  });
});
