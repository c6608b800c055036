import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame } from '../../components/engine.js';
import {
  anyMove,
  anyMoves,
  assertShare,
  assertUniform,
  DIRECTIONS,
  holds,
  range,
  sum,
} from '../engine/support.js';
import { assertSlides, newTile, tilesOn } from '../tiles/support.js';

const TAG = 'threes-1536';
const start = (options) => createGame(TAG, { seed: 'rules', ...options });
const corner = (card, side) => range(side).map((y) => range(side).map((x) => (x + y ? 0 : card)));

/** The cards that arrive over some moves, each with what had been shown for it. */
function arrivals(game, moves) {
  return range(moves).map(() => {
    const { board, next } = game.state;
    assert.ok(anyMove(game));
    return { next, card: sum(game.state.board) - sum(board) };
  });
}

function assertWholeDecks(cards) {
  assert.ok(cards.length >= 12);
  for (let first = 0; first + 12 <= cards.length; first += 12) {
    assert.equal(
      cards
        .slice(first, first + 12)
        .sort()
        .join(''),
      '111122223333',
    );
  }
}

for (const [rule, row, slid] of [
  ['a card moves one cell at most', [0, 0, 0, 3], [0, 0, 3, 0]],
  ['all behind the first card that moves follow, gaps too', [6, 0, 3, 0, 1], [6, 3, 0, 1, 0]],
  ['1 and 2 make 3', [1, 2, 0, 0], [3, 0, 0, 0]],
  ['2 and 1 make 3', [2, 1, 0, 0], [3, 0, 0, 0]],
  ['equal cards of 3 or more make their sum', [12, 3, 3, 1], [12, 6, 1, 0]],
  ['a line merges once at most, nearest the wall', [3, 3, 6, 6], [6, 6, 6, 0]],
  ['a pair that has room moves and does not merge', [0, 3, 3, 0], [3, 3, 0, 0]],
  ['partners with a gap between them only close it', [1, 0, 2, 0], [1, 2, 0, 0]],
]) {
  test(rule, () => void assertSlides(TAG, row, slid));
}

test('nothing else merges, and a move that changes nothing is no move', () => {
  const game = start({ position: '1 1 ./2 2 ./1 3 ./3 2 ./3 6 .' });
  const { state, recording } = game;
  assert.equal(game.input('left'), false);
  assert.equal(game.state, state);
  assert.equal(game.recording, recording);
});

test('the new card enters any line that moved alike, however many cards it holds', () => {
  const cells = range(900).map((seed) => {
    const game = start({ position: '. 3 6 12/3 . . ./. . 6 ./3 3 . .', seed });
    game.input('left');
    const { x, y } = newTile(game.state.board, [
      [3, 6, 12, 0],
      [3, 0, 0, 0],
      [0, 6, 0, 0],
      [6, 0, 0, 0],
    ]);
    return `${x},${y}`;
  });
  assertUniform(cells, ['3,0', '3,2', '3,3']);
});

test('nine cards start on 4x4, and other sizes keep that share', () => {
  const counts = [3, 4, 5, '3x8', 8].map((size) => tilesOn(start({ size })).length);
  assert.deepEqual(counts, [5, 9, 14, 14, 36]);
});

test('the deal and the cards after it come from decks of four 1s, 2s and 3s', () => {
  holds(50, fc.nat(), (seed) => {
    const game = start({ seed });
    assertWholeDecks([...tilesOn(game), ...arrivals(game, 15).map(({ card }) => card)]);
  });
});

test('the deck is shuffled', () => {
  const firsts = range(900).map((seed) => start({ position: corner(3, 3), seed }).state.next[0]);
  assertUniform(firsts, [1, 2, 3]);
});

test('there is no bonus before a 48', () => {
  for (const seed of range(400)) {
    assert.match(start({ position: corner(24, 3), seed }).state.next.join(), /^[123]$/);
  }
});

for (const [top, shown] of [
  [48, ['6']],
  [96, ['6,12']],
  [192, ['6,12,24']],
  [768, ['6,12,24', '12,24,48', '24,48,96']],
]) {
  test(`with a ${top}, one draw in 21 is a bonus, shown as ${shown.join(' or ')}`, () => {
    const position = corner(top, 3);
    const nexts = range(1500).map((seed) => start({ position, seed }).state.next);
    const bonuses = nexts.filter(([card]) => card > 3).map(String);
    assertShare(bonuses.length, 1500, 1 / 21);
    assertUniform(bonuses, shown);
  });
}

test('a bonus is any of its candidates alike, and leaves the deck alone', () => {
  const games = range(80).map((seed) => arrivals(start({ position: corner(768, 8), seed }), 100));
  for (const drawn of games) assertWholeDecks(drawn.map(({ card }) => card).filter((c) => c <= 3));
  const bonuses = games.flat().filter(({ card }) => card > 3);
  assertShare(bonuses.length, 8000, 1 / 21);
  assertUniform(
    bonuses.map(({ next, card }) => next.indexOf(card)),
    [0, 1, 2],
  );
});

test('each card 3·2^k scores 3^(k+1), and 1 and 2 nothing', () => {
  assert.equal(start({ position: '1 2 ./.../...' }).state.score, 0);
  assert.equal(start({ position: '3 6 12/1536 1 2/...' }).state.score, 3 + 9 + 27 + 59049);
});

test('the goal wins, and play waits for continue', () => {
  const game = start({ position: '768 768 . ./..../..../....' });
  game.input('left');
  assert.deepEqual([game.state.status, game.state.over], ['won', false]);
  for (const move of DIRECTIONS) assert.equal(game.input(move), false);
  assert.equal(game.input('continue'), true);
  while (anyMove(game));
  assert.deepEqual([game.state.status, game.state.over], ['won', true]);
});

test('with no move left the game is lost', () => {
  const game = start({ position: '. 6 12/12 24 6/24 6 12' });
  game.input('left');
  assert.deepEqual([game.state.status, game.state.over], ['lost', true]);
  assert.equal(start({ position: '1 1 1/1 1 1/1 1 1' }).state.over, true);
  assert.equal(start({ position: '1 1 1/1 1 1/1 1 2' }).state.over, false);
});

test('the goal is 1536, or lower on a board too small for it', () => {
  const goals = [3, '3x4', 4, 8].map((size) => start({ size }).options.goal);
  assert.deepEqual(goals, [96, 384, 1536, 1536]);
});

test('a move adds just the card that was shown to the sum, and the score is the board', () => {
  const side = fc.integer({ min: 3, max: 6 });
  const points = (card) => (card < 3 ? 0 : 3 ** (Math.log2(card / 3) + 1));
  holds(100, side, side, fc.nat(), anyMoves(150), (width, height, seed, moves) => {
    const game = start({ size: [width, height], seed });
    for (const move of moves) {
      game.input('continue');
      const { board, next } = game.state;
      const added = game.input(move) ? next : [0];
      assert.ok(added.includes(sum(game.state.board) - sum(board)));
      assert.equal(game.state.score, sum(tilesOn(game).map(points)));
    }
  });
});
