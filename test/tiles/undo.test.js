import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { createGame, replay } from '../../components/engine.js';
import { anyMove, anyMoves, holds, range } from '../engine/support.js';

/** Makes moves, going on after a win, and gives the state before each. */
function playOn(game, moves) {
  return range(moves).map(() => {
    game.input('continue');
    const { state } = game;
    assert.ok(anyMove(game), `no move at step ${state.step}`);
    return state;
  });
}

for (const [tag, nearWin] of [
  ['game-2048', { position: '8 8 . ./. . . ./. . . ./. . . .', goal: 16, seed: 'undo' }],
  ['threes-1536', { position: '6 6 . ./. . . ./. . . ./. . . .', goal: 12, seed: 'undo' }],
]) {
  describe(tag, () => {
    test('there is nothing to undo at the start', () => {
      const game = createGame(tag);
      const { state } = game;
      assert.equal(game.undo(), false);
      assert.equal(game.state, state);
    });

    test('undo goes 1,100 moves back, through every state to the start', () => {
      const game = createGame(tag, { size: 8, seed: 'long' });
      const { recording } = game;
      for (const state of playOn(game, 1100).reverse()) {
        assert.equal(game.undo(), true);
        assert.deepEqual(game.state, state);
      }
      assert.equal(game.undo(), false);
      assert.equal(game.recording, recording);
    });

    test('undo cannot reroll a new tile, and leaves no trace in the game', () => {
      holds(25, anyMoves(80), anyMoves(3), (moves, detour) => {
        const [straight, wavering] = range(2).map(() => createGame(tag, { seed: 'reroll' }));
        for (const move of moves) {
          detour.filter((way) => wavering.input(way)).forEach(() => wavering.undo());
          assert.equal(wavering.input(move), straight.input(move));
          assert.deepEqual(wavering.state, straight.state);
        }
        assert.equal(wavering.recording, straight.recording);
      });
    });

    test('undoing the winning move takes the win back, and it can be won again', () => {
      const game = createGame(tag, nearWin);
      const start = game.state;
      game.input('left');
      const won = game.state;
      assert.equal(won.status, 'won');
      game.undo();
      assert.deepEqual(game.state, start);
      game.input('left');
      assert.deepEqual(game.state, won);
    });

    test('undoing a move made after a win does not ask to continue again', () => {
      const game = createGame(tag, nearWin);
      game.input('left');
      const [continued] = playOn(game, 1);
      game.undo();
      assert.deepEqual(game.state, continued);
      assert.equal(game.state.status, 'playing');
      assert.deepEqual(replay(game.recording).state, continued);
    });

    test('undo brings a lost game back', () => {
      const game = createGame(tag, { size: 3, seed: 'lose' });
      let last;
      while (!game.state.over) [last] = playOn(game, 1);
      assert.equal(game.state.status, 'lost');
      assert.equal(game.undo(), true);
      assert.deepEqual(game.state, last);
    });

    test('a replayed game can be undone', () => {
      const game = createGame(tag, { size: 6, seed: 'again' });
      const states = playOn(game, 70);
      const copy = replay(game.recording);
      for (const state of states.reverse()) {
        copy.undo();
        assert.deepEqual(copy.state, state);
      }
    });
  });
}
