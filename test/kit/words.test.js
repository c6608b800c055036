import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../components/core/game.js';
import { reopen } from '../../components/core/saved-game.js';
import { createGame, replay } from '../../components/engine.js';
import { contract } from '../../components/kit/contract.js';
import { defineRules, faces } from '../../components/kit/rules.js';
import { rules, WORD_RULES } from './word-rules.js';

function type(game, word) {
  for (const letter of word) game.input(['letter', parseInt(letter, 36) - 10]);
}

for (const [name, check] of contract(rules, { options: [{ moves: 2 }], games: 2 }))
  test(name, check);

test('only guesses use up the moves, in play, in a replay and after a save', () => {
  const game = createGame(rules, { moves: 2 });
  type(game, 'cranx');
  game.input('erase');
  type(game, 'e');
  assert.deepEqual([game.state.step, game.state.movesLeft], [7, 2]);
  game.input('guess');
  type(game, 'slate');
  assert.deepEqual([game.state.over, game.state.movesLeft], [false, 1]);
  game.input('guess');
  assert.deepEqual([game.state.endedBy, game.state.movesLeft], ['moves', 0]);
  assert.deepEqual(replay(game.recording, rules).state, game.state);

  const saved = new Game(rules, { moves: 2, seed: 'a' });
  type(saved, 'cra');
  const save = JSON.stringify({ rulesVersion: 1, world: saved.world, recording: saved.recording });
  assert.equal(reopen(rules, JSON.parse(save)).state.movesLeft, 2);
});

test('a step is left uncounted once, also by rules that are completed twice, and undo gives it back', () => {
  const twice = defineRules({ ...WORD_RULES, undo: true, act: rules.act });
  const game = createGame(twice, { moves: 3 });
  type(game, 'crane');
  game.input('guess');
  assert.equal(game.state.movesLeft, 2);
  assert.deepEqual([game.undo(), game.undo(), game.state.movesLeft], [true, true, 3]);
});

test('the engine forbids undo, and gives the reason for a declined action until the next', () => {
  const game = createGame(rules);
  type(game, 'abc');
  const { recording } = game;
  assert.deepEqual([game.undo(), game.input('guess'), game.reason], [false, false, 'word.unknown']);
  assert.equal(game.recording, recording);
  assert.deepEqual([game.input('erase'), game.reason], [true, null]);
});

test('a mistake in the keys, the alphabet or what is uncounted is named', () => {
  const withControls = (more) => ({ controls: { ...WORD_RULES.controls, ...more } });
  for (const [changes, message] of [
    [withControls({ type: 'spell' }), /controls.type has "spell", which is not one of actions/],
    [withControls({ keys: { Enter: 'go' } }), /controls.keys has "go", which is not one of/],
    [withControls({ keys: { Enter: 'letter' } }), /"letter", which needs an argument/],
    [withControls({ keys: { Tab: 'guess' } }), /controls.keys has "Tab". Allowed: one character/],
    [withControls({ keys: { Q: 'guess' } }), /has the letter "Q", which is typed/],
    [withControls({ alphabet: 'ABC' }), /must be in lower case/],
    [withControls({ alphabet: 'aba' }), /has "a" twice/],
    [withControls({ alphabet: '' }), /alphabet is empty/],
    [withControls({ type: undefined, alphabet: 'ab' }), /only for controls.type/],
    [{ uncounted: ['rub'] }, /uncounted has "rub"/],
    [{ tickTime: () => 100 }, /uncounted is only for a game with no tickTime/],
    [{ options: { pieces: faces } }, /options.pieces holds faces.*Put it in settings/],
  ]) {
    assert.throws(() => defineRules({ ...WORD_RULES, ...changes }), message);
  }
});
