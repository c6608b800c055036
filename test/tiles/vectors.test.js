import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { newTile } from './support.js';

/** Plays every case of a file, and hands those that moved to `check`. */
function playCases(tag, file, check) {
  const text = readFileSync(new URL(`../fixtures/vectors/${file}`, import.meta.url), 'utf8');
  const cases = text.trim().split('\n').map(JSON.parse);
  assert.equal(cases.length, 120);
  cases.forEach((vector, seed) => {
    const game = createGame(tag, { position: vector.board, seed });
    const before = game.state;
    assert.deepEqual(before.board, vector.board);
    assert.equal(game.input(vector.move), vector.moved, `line ${seed + 1}`);
    if (vector.moved) check(vector, game.state, newTile(game.state.board, vector.after), before);
    else assert.deepEqual(game.state, { ...before, board: vector.after });
  });
}

test('2048 agrees with the original game', () => {
  playCases('game-2048', '2048.jsonl', ({ gain }, state, { value }) => {
    assert.equal(state.score, gain);
    assert.ok(value === 2 || value === 4);
  });
});

test('Threes agrees with threes-ai, and the new card enters a line that moved', () => {
  playCases('threes-1536', 'threes.jsonl', ({ board, after, move, score }, state, card, before) => {
    const { x, y, value } = card;
    assert.ok(before.next.includes(value));
    assert.equal(state.score, score + (value < 3 ? 0 : 3 ** (Math.log2(value / 3) + 1)));
    assert.equal({ left: 3 - x, right: x, up: 3 - y, down: y }[move], 0);
    const line = (rows) => (/left|right/.test(move) ? rows[y] : rows.map((row) => row[x]));
    assert.notDeepEqual(line(after), line(board));
  });
});
