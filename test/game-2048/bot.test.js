import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strategy } from '../../components/game-2048/rules/bot.js';
import { rules } from '../../components/game-2048/rules/index.js';
import { checkTileBot, openGame, play } from '../tiles/bot-checks.js';

checkTileBot(rules, strategy, {
  sizes: ['2x3', '4x2', '3x4', '2x16', '16x3', 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
  positions: [
    '32768 32768 2 4/4 2 4 2/2 4 2 4/4 2 4 2',
    '65536 32768 16384 2/. . . ./. 2 . ./. . . .',
    '1073741824 1073741824/1073741824 1073741824',
  ],
  stuck: '2 4/4 2',
});

test('the bot makes 512 with hardly a move to spare', () => {
  const game = openGame(rules, { goal: 512 });
  play(game, 290);
  assert.ok(game.world.reachedGoal);
});

for (const corner of [1024, 16384, 1048576]) {
  test(`the bot spoils its order rather than lose, with ${corner} in the corner`, () => {
    // Moving right leaves a gap that neither a 2 nor a 4 can merge out of.
    const position = `${corner} 512 256 128/8 16 32 64/16 32 64 128/8 16 32 .`;
    assert.equal(openGame(rules, { position }).hint(), 'down');
  });
}
