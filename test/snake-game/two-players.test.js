import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused } from '../engine/support.js';
import { headOf, points, staged, start } from './support.js';

/** One step of two snakes, each as its direction and its points from the head. */
function step(snakes, food, options) {
  const parts = snakes.map(([direction, body]) => [direction, ...points(body)]);
  const game = staged(parts, food, options);
  game.tick();
  return game.state;
}

const SAFE = ['right', '2,7 1,7 0,7'];
const AT_WALL = ['left', '0,0 1,0 2,0'];

test('the second snake starts as the first one turned half round', () => {
  const [first, second] = start({ players: 2, size: '12x9' }).state.snakes;
  assert.deepEqual(
    second.body,
    first.body.map(([x, y]) => [11 - x, 8 - y]),
  );
  assert.deepEqual([first.direction, second.direction], ['right', 'left']);
  assert.notEqual(first.body[0][1], second.body[0][1]);
});

test('each player steers their own snake, and there is no third', () => {
  const game = start({ players: 2, size: 8 });
  assert.equal(game.input('up', 2), true);
  assert.equal(game.input('up', 3), false);
  game.tick();
  assert.deepEqual([headOf(game, 1), headOf(game, 2)], points('3,2 5,4'));
});

for (const [rule, snakes, winner] of [
  ['the survivor wins', [SAFE, AT_WALL], 1],
  ['the survivor wins as the second player', [AT_WALL, SAFE], 2],
  ['running into the other snake loses', [['down', '1,6 1,5 1,4'], SAFE], 2],
  ['dying in the same step is a draw', [AT_WALL, ['down', '5,9 5,8 5,7']], 'draw'],
  ['entering the same cell is a draw', [SAFE, ['left', '4,7 5,7 6,7']], 'draw'],
  ['heads cannot pass through each other', [SAFE, ['left', '3,7 4,7 5,7']], 'draw'],
  ['the tail of a snake that crashes stays', [['up', '2,1 2,2 2,3'], AT_WALL], 'draw'],
]) {
  test(rule, () => {
    const state = step(snakes);
    const draw = winner === 'draw';
    assert.deepEqual(
      [state.winner, state.status, state.over],
      [winner, draw ? 'lost' : 'won', true],
    );
    assert.deepEqual(
      state.snakes.map(({ alive }) => alive),
      [winner === 1, winner === 2],
    );
  });
}

test("the other snake's tail is free, unless that snake is eating", () => {
  const snakes = [['down', '0,6 0,5 0,4'], SAFE];
  assert.deepEqual([step(snakes).over, step(snakes).winner], [false, null]);
  assert.equal(step(snakes, [3, 7]).winner, 2);
});

test('the first to the goal wins and ends the game, and the score is the higher one', () => {
  const state = step([['right', '2,2 1,2 0,2'], SAFE], [3, 7], { goal: 4 });
  assert.deepEqual([state.winner, state.status, state.over, state.score], [2, 'won', true, 5]);
  assert.deepEqual(
    state.snakes.map(({ score }) => score),
    [0, 5],
  );
});

test('two need 8x8, and neither a position nor speed="step"', () => {
  const position = `..S...../${'......../'.repeat(7)}`;
  for (const options of [{ size: 7 }, { size: '20x7' }, { position }, { speed: 'step' }]) {
    assertRefused(
      () => start({ players: 2, ...options }),
      'players="2" cannot be used. Two need a board of 8x8 or more, and neither position nor speed="step".',
    );
  }
});
