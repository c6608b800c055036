import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { assertRefused } from '../engine/support.js';

const BOARD = [
  [2, 2, 0],
  [0, 1024, 4],
];

for (const [form, position] of Object.entries({
  slashes: '2 2 ./. 1024 4',
  semicolons: '2 2 0; 0 1024 4;',
  commas: '2,2,0/0, 1024, 4',
  'a comma after each row': '2,2,0,\n0,1024,4,',
  'tabs from a spreadsheet': '2\t2\t0\n0\t1024\t4\n',
  'CRLF, blank rows and indents': '\r\n   2  2    .\r\n\r\n   .  1024 4\r\n',
  'bare carriage returns': '2 2 .\r. 1024 4',
  'non-breaking spaces': '2\u00a02\u202f./.\u00a01024\u30004',
  'curly quotes and a byte-order mark': '\ufeff“2 2 ./. 1024 4”',
  'full-width characters': '２ ２ ．／． １０２４ ４',
  'dots without spaces': '2 2./.1024 4',
  'whole numbers with a point': '2.0,2.0,0.0\n0.0,1024.00,4.0',
  'rows of numbers': BOARD,
  'rows of text': ['2 2 .', '. 1024 4'],
})) {
  test(`a position can have ${form}`, () => {
    const game = createGame('game-2048', { position });
    assert.deepEqual(game.state.board, BOARD);
    assert.equal(game.options.position, '2 2 ./. 1024 4');
  });
}

test('an ellipsis is three empty cells', () => {
  assert.deepEqual(createGame('threes-1536', { position: '1 2 3/…/. . 96' }).state.board, [
    [1, 2, 3],
    [0, 0, 0],
    [0, 0, 96],
  ]);
});

test('a position overrides the size', () => {
  assert.equal(createGame('game-2048', { position: BOARD, size: 8 }).options.size, '3x2');
});

for (const [tag, position, cause] of [
  ['game-2048', '2 3/. .', '"3" is not a tile.'],
  ['game-2048', '2 1/. .', '"1" is not a tile.'],
  ['game-2048', '2 -2/. .', '"-2" is not a tile.'],
  ['game-2048', '2 x/. .', '"x" is not a tile.'],
  ['game-2048', '1,024 2/. .', '"1" is not a tile.'],
  ['game-2048', '2,,2/4,,4', '",," is not a tile.'],
  ['game-2048', ',2,2/,4,4', '"," is not a tile.'],
  ['game-2048', '2 2 2/. .', 'Row 2 has 2 cells, but row 1 has 3.'],
  ['game-2048', '2 2 2', 'The board is 3x1, but a side needs 2 to 16 cells.'],
  ['game-2048', '2 2/'.repeat(17), 'The board is 2x17, but a side needs 2 to 16 cells.'],
  ['game-2048', '/', 'The board is 0x0, but a side needs 2 to 16 cells.'],
  ['game-2048', '. ./0 0', 'The board has no tile.'],
  ['threes-1536', '1 2 4/.../...', '"4" is not a tile.'],
  ['threes-1536', '1 2/3 .', 'The board is 2x2, but a side needs 3 to 8 cells.'],
]) {
  test(`${tag} refuses ${position.slice(0, 20)}: ${cause}`, () => {
    const quoted = cause.replaceAll('.', '\\.');
    assertRefused(
      () => createGame(tag, { position }),
      RegExp(`^position=".+" cannot be used\\. ${quoted} Allowed: rows split by /`),
    );
  });
}
