import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIRECTIONS } from '../../components/core/directions.js';
import { between, pick, seedRandom } from '../../components/core/random.js';
import { resolveOptions } from '../../components/core/resolve.js';
import { createGame } from '../../components/engine.js';
import { solve } from '../../integrations/configurator/board-editor/solver.js';
import { games } from '../../components/catalogue/games.js';

function verdictOn(tag, attributes, room) {
  const { rules } = games.find((game) => game.rules.tag === tag);
  const problems = [];
  const search = solve(rules, resolveOptions(rules, attributes, problems), room);
  assert.deepEqual(problems, []);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

/** Tries every line of play through the public engine, and remembers no position. */
function fewestMoves(game, most) {
  if (game.state.status === 'won') return 0;
  let fewest = Infinity;
  for (const direction of most ? DIRECTIONS : []) {
    if (!game.input(direction)) continue;
    fewest = Math.min(fewest, 1 + fewestMoves(game, most - 1));
    game.undo();
  }
  return fewest;
}

function assertWins(tag, attributes, moves) {
  const game = createGame(tag, attributes);
  for (const move of moves) assert.ok(game.state.status === 'playing' && game.input(move));
  assert.equal(game.state.status, 'won', JSON.stringify(attributes));
}

const KINDS = {
  'game-2048': { narrowest: 2, tiles: [2, 2, 4, 4, 8], goals: [8, 16, 16, 32], score: [8, 40] },
  'threes-1536': { narrowest: 3, tiles: [1, 2, 3, 3, 6], goals: [6, 12, 12, 24], score: [20, 80] },
};

function puzzleFrom(random, { narrowest, tiles, goals, score }) {
  const [width, height] = [between(random, narrowest, 4), between(random, narrowest, 3)];
  const cells = Array.from({ length: width * height }, () =>
    pick(random, [...tiles, '.', '.', '.', '#']),
  );
  cells[between(random, 0, cells.length - 1)] = tiles[0];
  const rows = Array.from({ length: height }, () => cells.splice(0, width).join(' '));
  return {
    seed: `seed ${between(random, 0, 9999)}`,
    ...pick(random, [
      { size: `${width}x${height}` },
      ...Array(4).fill({ position: rows.join('/') }),
    ]),
    ...pick(random, [{ goal: pick(random, goals) }, { 'goal-score': between(random, ...score) }]),
    moves: between(random, 2, 5),
  };
}

for (const [tag, kind] of Object.entries(KINDS)) {
  for (const spawn of ['on', 'off']) {
    test(`${tag} with spawn ${spawn}: the verdict is that of brute force, and its moves win`, () => {
      const random = seedRandom(tag + spawn);
      const lengths = new Set();
      for (let count = 0; count < 100; count++) {
        const puzzle = { ...puzzleFrom(random, kind), spawn };
        const fewest = fewestMoves(createGame(tag, puzzle), puzzle.moves);
        const verdict = verdictOn(tag, puzzle);
        lengths.add(fewest);
        if (fewest === Infinity) {
          assert.equal(verdict, 'impossible', JSON.stringify(puzzle));
          continue;
        }
        assert.equal(verdict.length, fewest, JSON.stringify(puzzle));
        assertWins(tag, puzzle, verdict);
        assert.deepEqual(verdictOn(tag, { ...puzzle, moves: null }), verdict);
      }
      for (const length of [1, 2, 3, 4, Infinity]) assert.ok(lengths.has(length), `${length}`);
    });
  }
}

test('long games on the smallest board are searched to their end', () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const puzzle = { size: 2, seed: `${seed}`, goal: 16 };
    const fewest = fewestMoves(createGame('game-2048', puzzle), Infinity);
    const verdict = verdictOn('game-2048', puzzle);
    assert.equal(verdict === 'impossible' ? Infinity : verdict.length, fewest);
    outcomes.add(fewest > 5);
  }
  assert.ok(outcomes.has(true));
  assert.equal(verdictOn('game-2048', { size: 2, seed: 'a', goal: 64 }), 'impossible');
});

test('a win on the last move counts, and one move fewer is not enough', () => {
  const puzzle = { position: '2 2 4 8/. . . .', spawn: 'off', goal: 16 };
  assert.equal(verdictOn('game-2048', { ...puzzle, moves: 3 }).length, 3);
  assert.equal(verdictOn('game-2048', { ...puzzle, moves: 2 }), 'impossible');
});

test('tiles that can slide for ever without meeting, or not at all, cannot win', () => {
  for (const position of ['2 # 2/. # .', '2 4/4 2', '4 ./. .']) {
    assert.equal(verdictOn('game-2048', { position, spawn: 'off', goal: 4 }), 'impossible');
  }
});

test('a search that runs out of room does not guess', () => {
  const puzzle = { seed: 'a', goal: 16 };
  assertWins('game-2048', puzzle, verdictOn('game-2048', puzzle));
  assert.equal(verdictOn('game-2048', puzzle, 2000), 'too large');
});

test('tiles that add up to less than the goal need no search', () => {
  const position = '2 4 8 16/32 2 4 8/. . 2 ./. . . 64';
  assert.equal(verdictOn('game-2048', { position, spawn: 'off' }, 0), 'impossible');
});
