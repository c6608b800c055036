import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { assertRefused } from '../engine/support.js';

const SAY_WHICH = 'Remove it, or put a . in it if it is part of the board.';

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
  'tabs to indent it': '\n\t\t2 2 .\n\t\t. 1024 4\n\t',
  'tabs to indent and split it': '2\t2\t0\n\t\t0\t1024\t4',
  'tabs to line it up': '2\t2\t\t.\n.\t1024\t4',
  'both tabs and spaces': '2 2\t.\n. 1024\t4',
  'blank cells between tabs': '2\t2\t\r\n\t1024\t4\r\n',
  'blank cells between commas': '2,2,\n,1024,4',
  'blank cells between semicolons': '2;2;\n;1024;4',
  'decimal commas between tabs': '2,0\t2,0\t0,0\n0,0\t1024,0\t4,0',
  'decimal commas between semicolons': '2,0;2,0;0,0\n0,0;1.024;4,0',
  'thousands between tabs': '2\t2\t0\n0\t1,024\t4',
  'thousands in quotes': '2,2,0\n0,"1,024",4',
  'every cell in quotes': '"2"\t"2"\t""\n""\t"1 024"\t"4"',
  'semicolons between cells': '2;2;0\n0;1024;4',
  'a semicolon after each row': '2 2 0;\n0 1024 4;',
  'rows in brackets': '[2, 2, 0]\n[0, 1024, 4]',
  JSON: JSON.stringify(BOARD),
  'indented JSON': JSON.stringify(BOARD, null, 2),
  'a printed matrix': '[[   2    2    0]\n [   0 1024    4]]',
  'a code fence': '```csv\n2,2,0\n0,1024,4\n```',
  pipes: '2 | 2 | .\n. | 1024 | 4',
  'a Markdown table': '| 2 | 2 |  |\n|---|:--:|---|\n|  | 1024 | 4 |',
  'a drawn table': '┌─┬────┬─┐\n│2│   2│ │\n├─┼────┼─┤\n│ │1024│4│\n└─┴────┴─┘',
  'rows with holes': [
    [2, 2, null],
    [undefined, 1024, 4],
  ],
  'rows of numbers': BOARD,
  'rows of text': ['2 2 .', '. 1024 4'],
})) {
  test(`a position can have ${form}`, () => {
    const game = createGame('game-2048', { position });
    assert.deepEqual(game.state.board, BOARD);
    assert.equal(game.options.position, '2 2 ./. 1024 4');
  });
}

for (const [form, position, resolved] of [
  ['blank cells', '2\t\t\t4\n\t8\t2\t\n\t4\t16\t\n2\t\t\t2', '2 . . 4/. 8 2 ./. 4 16 ./2 . . 2'],
  ['trimmed lines', '2\t\t\t4\n\t8\t2\n\t4\t16\n2\t\t\t2', '2 . . 4/. 8 2 ./. 4 16 ./2 . . 2'],
  ['a blank last column', '2\t4\t8\t\n4\t8\t2\t', '2 4 8 ./4 8 2 .'],
  ['a blank last column and zeros', '2\t0\t\n0\t4\t\n8\t0\t', '2 . ./. 4 ./8 . .'],
  ['a last column that one dot claims', '2\t\t./\t4\t', '2 . ./. 4 .'],
  ["the manual's blank cells", '2;;4/;8;', '2 . 4/. 8 .'],
  ["the manual's brackets", '[[2, 0], [0, 4]]', '2 ./. 4'],
  ['a blank first column', '\t2\t4\n\t4\t8\n\t8\t', '. 2 4/. 4 8/. 8 .'],
  ["a page's indent", '\n\t\t2\t\n\t\t\t4\n\t', '2 ./. 4'],
  ['an empty Markdown header', '| | |\n|-|-|\n|2| |\n| |4|', '2 ./. 4'],
  ['blank first and last rows', '\t\t\n\t2\t\n\t\t\n', '. . ./. 2 ./. . .'],
  ['a blank middle column', '2,,4/8,,0', '2 . 4/8 . .'],
  ['a blank last column after commas', '2,4,\n4,8,\n8,2,', '2 4 ./4 8 ./8 2 .'],
  ['a margin around a board with zeros', '2\t0\t\n0\t4\t\n\t\t', '2 ./. 4'],
  ['a comma after each full row', '2,4,\n8,8,', '2 4/8 8'],
  ['a stray tab after its last row', '2\t\t4\n\t8\t\t', '2 . 4/. 8 .'],
  ["a spreadsheet's first line", 'sep=,\n2,0\n0,4', '2 ./. 4'],
  ['one line with commas and semicolons', '2,0;4,0', '2 ./4 .'],
]) {
  test(`a table with ${form} is ${resolved}`, () => {
    assert.equal(createGame('game-2048', { position }).options.position, resolved);
  });
}

test('a blank edge is margin where the board would be too large with it', () => {
  const rows = Array.from({ length: 8 }, () => '3\t\t1\t2\t\t\t\t6');
  for (const position of [rows.map((row) => `${row}\t`), [...rows, '\t'.repeat(7)]])
    assert.equal(createGame('threes-1536', { position: position.join('\n') }).options.size, 8);
});

test('a blank edge is cells where the board would be unusable without it', () => {
  const position = [
    '\t\t\t\t',
    '\t*\t\t\t',
    '\t\t\t\t',
    '\t\t\t\t',
    '\t\t^\t\t',
    '\t\t\t\t',
    '\t\t\t\t',
  ];
  assert.equal(createGame('snake-game', { position: position.join('\n') }).options.size, '5x7');
});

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
  ['game-2048', '2 2,,2/4 4,,4', '",," is not a tile.'],
  ['game-2048', '2,4\t8/4\t8\t2', '"2,4" is not a tile.'],
  ['game-2048', '2\t4/\t8\t2', 'Row 2 has 3 cells, but row 1 has 2.'],
  ['game-2048', '2\t\t4//\t8', 'Row 2 has 2 cells, but row 1 has 3.'],
  ['game-2048', '2\t\t/\t4\t', `The last column is blank. ${SAY_WHICH}`],
  ['game-2048', '2\t4\t/8\t16', `The last column is blank. ${SAY_WHICH}`],
  ['game-2048', '2\t/\t4/\t/\t', `The last row is blank. ${SAY_WHICH}`],
  ['game-2048', '\t2\t4/\t4\t8', `The first column is blank. ${SAY_WHICH}`],
  ['game-2048', '2,,0/4,0', 'Row 2 has 2 cells, but row 1 has 3.'],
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
