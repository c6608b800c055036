// The samples of docs/formats.md, as it prints them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksum } from '../../components/core/hash.js';
import { createGame, replay } from '../../components/engine.js';
import { printed } from './printed.js';

const sample = printed('docs/formats.md', '1.game-2048.').trim();

test('the sample recording is the game that the manual says it is', () => {
  const game = createGame('game-2048', { seed: 'a', goal: 16, position: '2 2/. .' });
  game.input('left');
  assert.equal(game.recording, sample);
  const { step, score } = replay(sample).state;
  assert.deepEqual([step, score], [1, 4]);
});

test('the printed checksum is the real one', () => {
  const theirs = new Function(`${printed('docs/formats.md', 'function hash')}; return checksum`)();
  const [, body, sum] = /(.*)\.(.*)/.exec(sample);
  assert.equal(theirs(body), sum);
  for (const text of ['', 'a', 'Café ☕ 🥐']) assert.equal(theirs(text), checksum(text));
});
