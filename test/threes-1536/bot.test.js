import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strategy } from '../../components/threes-1536/rules/bot.js';
import { rules } from '../../components/threes-1536/rules/index.js';
import { checkTileBot, openGame, play } from '../tiles/bot-checks.js';

checkTileBot(rules, strategy, {
  sizes: ['3x4', '4x3', '3x8', '8x5', 3, 4, 5, 6, 7, 8],
  positions: [
    '12288 12288 3 6/6 3 6 3/3 6 3 6/6 3 6 3',
    '24576 12288 6144 1/. . . ./. 2 . ./. . . .',
    '50331648 50331648 50331648/50331648 . ./1 . .',
  ],
  stuck: '3 6 3/6 3 6/3 6 3',
});

test('the bot makes 192', () => {
  const game = openGame(rules, { goal: 192 });
  play(game, 150);
  assert.ok(game.world.reachedGoal);
});

test('the bot brings the announced card in beside its partner', () => {
  // Left brings the card in above the 1, and right above the 2.
  const position = '6 48 6 48/96 . 384 12/2 192 24 1/48 6 96 6';
  const choices = [1, 2].map((card) => {
    const game = openGame(rules, { position });
    game.world.resources.next = [card];
    return game.hint();
  });
  assert.deepEqual(choices, ['right', 'left']);
});

test('the bot copes with a bonus card and an empty deck', () => {
  const game = openGame(rules, { position: '768 384 3 ./1 2 . ./. . 6 ./. . . .' });
  Object.assign(game.world.resources, { next: [24, 48, 96], deck: [0, 0, 0] });
  assert.equal(play(game, 3).length, 3);
});
