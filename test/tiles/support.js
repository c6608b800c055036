import assert from 'node:assert/strict';
import { createGame } from '../../components/engine.js';

/** The one tile that `board` has and `slid` has not. Everything else must be the same. */
export function newTile(board, slid) {
  const changes = board.flatMap((row, y) =>
    row.flatMap((value, x) => (value === slid[y][x] ? [] : { x, y, value, was: slid[y][x] })),
  );
  assert.deepEqual(
    changes.map(({ was }) => was),
    [0],
    `${JSON.stringify(board)} is not ${JSON.stringify(slid)} with one more tile`,
  );
  return changes[0];
}

/** Asserts what a move to the left makes of a row, on a board that is otherwise empty. */
export function assertSlides(tag, row, slid) {
  const empty = row.map(() => 0);
  const game = createGame(tag, { position: [row, empty, empty], seed: 'row' });
  assert.equal(game.input('left'), true);
  newTile(game.state.board, [slid, empty, empty]);
  return game;
}

export const tilesOn = (game) => game.state.board.flat().filter(Boolean);
