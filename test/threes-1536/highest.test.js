import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../components/core/game.js';
import { resolveOptions } from '../../components/core/resolve.js';
import { isNewHighest } from '../../components/threes-1536/rules/highest.js';
import { rules } from '../../components/threes-1536/rules/index.js';
import { sound } from '../../components/threes-1536/sounds.js';
import { topValue } from '../../components/tiles/rules/world.js';
import { sound as tileSound } from '../../components/tiles/sounds.js';

const start = (given) => new Game(rules, resolveOptions(rules, { seed: 'top', ...given }, []));

test('a card is a new highest just when the move raised the top card', () => {
  let raised = 0;
  for (const seed of ['1', '2', '3', '4', '5', '6']) {
    const game = start({ seed });
    assert.equal(isNewHighest(game.world), false);
    for (let move = 0; !game.world.over; move++) {
      const before = topValue(game.world);
      game.input(rules.actions[move % 4]);
      assert.equal(isNewHighest(game.world), topValue(game.world) > before);
      raised += isNewHighest(game.world);
    }
  }
  assert.ok(raised > 12);
});

for (const [what, position, fanfare] of [
  ['the first 12', '6 6 ./. . ./. . .', true],
  ['two first 12s at once', '6 6 ./6 6 ./. . .', true],
  ['the first 24, before a lesser merge', '12 12 ./1 2 ./. . .', true],
  ['the first 6', '3 3 ./. . ./. . .', false],
  ['a second 12', '6 6 ./12 . ./. . .', false],
  ['the goal, which has its jingle,', '48 48 ./. . ./. . .', false],
]) {
  test(`${what} has ${fanfare ? 'a' : 'no'} fanfare`, () => {
    const game = start({ position });
    game.input('left');
    const merged = game.world.facts.findLast(({ type }) => type === 'merged');
    assert.equal(sound(merged, game.world).length > tileSound(merged).length, fanfare);
  });
}
