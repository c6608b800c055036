import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame, replay } from '../../components/engine.js';
import { deal } from '../../components/kit/trial-game.js';
import { rules } from '../../examples/minesweeper/src/rules.js';
import { assertRefused, holds, range } from '../engine/support.js';

const touch = (columns, a, b) =>
  Math.abs((a % columns) - (b % columns)) < 2 &&
  Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) < 2;

function dug(given, cell) {
  const game = deal(rules, given);
  game.input(['dig', cell]);
  return game;
}

test('the first dig is safe and opens an area, and each number counts its mines', () => {
  const side = fc.integer({ min: 5, max: 12 });
  holds(150, side, side, fc.nat(), fc.nat(), fc.nat(), (columns, rows, crowd, spot, seed) => {
    const [count, first] = [1 + (crowd % (columns * rows - 10)), spot % (columns * rows)];
    const { state, world } = dug({ size: `${columns}x${rows}`, mines: count, seed }, first);
    const { mines } = world.resources;
    assert.deepEqual([state.cells[first], state.step, new Set(mines).size], [0, 1, count]);
    assert.notEqual(state.status, 'lost');
    state.cells.forEach((sight, cell) => {
      if (typeof sight !== 'number') return;
      assert.equal(sight, mines.filter((mine) => touch(columns, mine, cell)).length);
      if (sight) return;
      const near = state.cells.filter((_, other) => touch(columns, cell, other));
      assert.ok(near.every(Number.isInteger));
    });
  });
});

test('one seed lays the same mines, but for those by either first dig', () => {
  const [one, other] = [0, 80].map((cell) => dug({ seed: 'day' }, cell).world.resources.mines);
  const moved = one.filter((mine) => !other.includes(mine));
  const displaced = [...one, ...other].filter((mine) => touch(9, mine, 0) || touch(9, mine, 80));
  assert.ok(moved.length <= displaced.length && moved.length < 4, `${one} and ${other}`);
});

test('a flag guards its cell, and a number with all its flags digs the rest', () => {
  const game = dug({ seed: 'a' }, 40);
  const { mines } = game.world.resources;
  const hiddenBy = (cell) =>
    range(81).filter((other) => touch(9, cell, other) && game.state.cells[other] === 'hidden');
  const one = range(81).find((cell) => game.state.cells[cell] === 1 && hiddenBy(cell).length > 1);
  const mine = mines.find((cell) => touch(9, cell, one));
  assert.deepEqual([game.input(['dig', one]), game.input(['flag', one])], [false, false]);
  assert.deepEqual([game.input(['flag', mine]), game.input(['dig', mine])], [true, false]);
  assert.deepEqual([game.input(['dig', one]), hiddenBy(one), game.state.over], [true, [], false]);
});

test('a mine ends the game and shows them all, and undo hides them again', () => {
  const game = dug({ seed: 'a' }, 40);
  const { state } = game;
  game.input(['dig', game.world.resources.mines[0]]);
  const shown = game.state.cells.filter((sight) => sight === 'mine');
  assert.deepEqual([game.state.status, game.state.score, shown.length], ['lost', state.score, 10]);
  game.undo();
  assert.deepEqual(game.state, state);
});

test('hints win, and a win scores each safe cell once more if it took no dig', () => {
  const game = createGame(rules, { seed: 'a' });
  while (!game.state.over) assert.ok(game.input(game.hint()));
  const { status, score, step } = replay(game.recording, rules).state;
  assert.deepEqual([status, score], ['won', 71 * 2 - step]);
});

test('a hint takes off a wrong flag once nothing else is left', () => {
  const game = dug({ seed: 'a' }, 40);
  const [, cell] = game.hint();
  game.input(['flag', cell]);
  while (game.hint()[0] === 'dig') game.input(game.hint());
  assert.deepEqual(game.hint(), ['flag', cell]);
});

test('too many mines are refused with the number that fits', () => {
  assertRefused(() => createGame(rules, { size: 5, mines: 16 }), /mines="16".*room for 15/);
});
