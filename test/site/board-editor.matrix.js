import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/project.js';
import { touchScreen } from '../support/touch.js';
import { edit } from './editor.js';

test('a mouse draws a Snake level, a stroke at a time, and the game and the code follow', async () => {
  const { editor, cell, brush, drag, rows, fault, choose, undo, preview, code, errors } =
    await edit('snake-game');
  for (const side of ['Columns', 'Rows']) {
    await editor.getByLabel(side, { exact: true }).fill('5');
    await editor.getByLabel(side, { exact: true }).press('Enter');
  }
  assert.match(await code(), /<snake-game size="5" style/);
  await drag([1, 1], [1, 5]);
  await brush('Apple');
  await cell(4, 5).click();
  await cell(5, 2).click();
  const drawn = ['#####', '.....', '..S..', '....*', '.*...'];
  assert.deepEqual(await rows(), drawn);

  await brush('Head facing down');
  await drag([5, 2], [2, 2]);
  assert.deepEqual(await rows(), ['#####', '.v...', '.....', '....*', '.*...']);
  assert.equal(await fault(), 'The head needs two empty cells above it for its body.');
  assert.doesNotMatch(await code(), /position/);
  await drag([1, 1], [3, 3], 'right');
  assert.equal(await fault(), 'The board needs exactly one head.');
  await cell(4, 1).click();
  assert.equal(await fault(), '');
  assert.match(await code(), /position="\.####\/\.{5}\/\.{5}\/v\.\.\.\*\/\.\*\.\.\."/);
  assert.equal(await preview.evaluate(({ state }) => state.apples.length), 2);

  await choose('Clear');
  assert.deepEqual(await rows(), ['']);
  for (let strokes = 0; strokes < 4; strokes++) await undo.click();
  assert.deepEqual([await rows(), errors], [drawn, []]);
});

test('the keyboard alone draws tiles, with one stop for Tab', async () => {
  const { page, editor, rows, press, fault } = await edit('game-2048');
  await editor.getByRole('radio', { name: 'Tile 2', exact: true }).focus();
  await press('ArrowRight', 'Tab', 'Tab', 'Space', 'ArrowRight', '1', '2', '8');
  await press('ArrowRight', '2', '8', 'End', '#', 'ArrowRight', 'ArrowDown', 'Home');
  await press('Shift+ArrowDown', 'Shift+ArrowDown', 'Delete', 'Control+End', 'Enter');
  await page.keyboard.type('65536');
  assert.deepEqual(await rows(), ['4 128 8 #', '4 . . .', '4 . . .', '. . . 65536']);
  assert.equal(
    await editor.locator(':focus').getAttribute('aria-label'),
    'Tile 65536, row 4, column 4',
  );
  await press('Control+z', 'Control+z');
  assert.equal((await rows())[3], '. . . .');
  await press('Tab');
  assert.equal(await editor.locator(':focus').getAttribute('aria-label'), 'Fewer columns');
  await press('Enter', 'Enter', 'Enter');
  assert.deepEqual(await rows(), ['4 128', '4 .', '4 .', '. .']);
  assert.equal(await fault(), 'Columns must be a whole number from 2 to 16.');
  await press('Tab', 'Tab', 'Enter', 'Enter');
  assert.equal((await rows())[0], '4 128 8 #', 'growing brings back what was cut off');
});

test('the board follows the text, and drawing on an unfinished one loses none of it', async () => {
  const { page, editor, cell, fill, rows, fault, undo, brush } = await edit('threes-1536');
  await fill('position', '[[1, 2, 0], [0, 3, 0], [0, 0, 6]]');
  assert.match(await cell(3, 3).getAttribute('aria-label'), /^Tile 6,/);
  const unfinished = '1 2 3 6/<b> 12';
  await fill('position', unfinished);
  assert.equal(await fault(), '"<b>" is not a tile.');
  await editor.getByLabel('A larger tile').selectOption('3072');
  await cell(3, 1).click();
  assert.deepEqual(await rows(), ['1 2 3 6', '<b> 12 . .', '3072 . . .']);
  await undo.click();
  assert.deepEqual(await rows(), [unfinished]);

  await fill('position', '1 . ./. . ./. . .');
  await brush('Blocked');
  await cell(1, 1).click();
  assert.equal(await fault(), 'The board has no tile.');
  await fill('position', '1 '.repeat(9));
  assert.match(await fault(), /^The board is 9x1.* It cannot be drawn/);
  assert.ok(await undo.isDisabled());
  await page.getByRole('button', { name: /^Reset/ }).click();
  assert.equal(await editor.getByRole('gridcell', { name: /^Empty/ }).count(), 16);
});

test('a finger taps, draws sideways or after a hold, and otherwise scrolls', async () => {
  const { page, editor, cell, rows } = await edit('game-2048', { touch: true });
  const touch = await touchScreen(page);
  await editor.getByRole('grid').evaluate((grid) => grid.scrollIntoView({ block: 'center' }));
  const scrolled = () => page.evaluate(() => scrollY);
  const top = await scrolled();
  await touch.tap(cell(1, 4));
  await touch.down(cell(4, 2));
  for (const column of [3, 4]) await touch.move(cell(4, column));
  await touch.up();
  await touch.down(cell(1, 1));
  await cell(1, 1).getByText('2').waitFor();
  for (const row of [2, 3]) await touch.move(cell(row, 1));
  await touch.up();
  const drawn = ['2 . . 2', '2 . . .', '2 . . .', '. 2 2 2'];
  assert.deepEqual([await rows(), await scrolled()], [drawn, top]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  // However slowly this machine sends the swipe, it is no hold.
  await page.evaluate(() => (window.setTimeout = () => 0));
  await touch.swipe(cell(3, 3), 'up');
  await page.waitForFunction((top) => scrollY > top, top);
  assert.deepEqual(await rows(), drawn);
});

test('the largest board shows a part at a time, which keys and the map move', async () => {
  const { editor, cell, fill, panel, press, rows, choose, preview } = await edit('snake-game');
  await panel('Rules');
  await fill('size', '100');
  await panel('Board editor');
  assert.equal(await editor.locator('[role=gridcell]').count(), 900);
  await cell(1, 1).click();
  await press('Control+End', '*');
  await choose('Zoom in');
  await editor.locator('.overview').click();
  await cell(50, 50).click();
  const board = await rows();
  assert.deepEqual([board[0][0], board[49][49], board[99][99]], ['#', '#', '*']);
  assert.deepEqual(await preview.evaluate(({ state }) => state.apples), [[99, 99]]);
});

test('the checker follows the rules, shows moves that win and sets the limit', async () => {
  const { page, form, preview, fill, panel, choose, verdict, code, errors } =
    await edit('game-2048');
  await fill('position', '2 2 4 8/. # . 16');
  await verdict('A check needs a fixed seed, or a drawn board with no new tiles.');
  await choose('Turn new tiles off');
  await verdict('Cannot be won');
  await panel('Rules');
  await fill('goal', '4');
  await verdict('Can be won in 1 move');
  await fill('goal', '32');
  await verdict('Can be won in 4 moves');
  await choose('Set the limit to 4 moves');
  assert.match(await code(), / moves="4"/);
  await choose('Show the solution');
  const moves = await form.getByRole('list', { name: 'Solution' }).innerText();
  await preview.locator('[part~=start]').click();
  for (const [, first, rest] of moves.matchAll(/([a-z])([a-z]+)/g))
    await page.keyboard.press(`Arrow${first.toUpperCase()}${rest}`);
  assert.equal(await preview.evaluate(({ state }) => state.status), 'won');
  await panel('Challenge');
  await fill('moves', '3');
  await verdict('Cannot be won');
  assert.deepEqual(errors, []);
});

test('a long check lets the page run, and gives way to the next', async () => {
  const { page, panel, fill, verdict } = await edit('threes-1536');
  await panel('Rules');
  const said = await page.evaluate(async () => {
    const status = document.querySelector('puzzle-checker [role=status]');
    const said = [];
    for (const value of ['one', 'daily']) {
      const field = Object.assign(document.getElementById('field-seed'), { value });
      field.dispatchEvent(new Event('input'));
      await new Promise((resolve) => setTimeout(resolve));
      said.push(status.textContent);
    }
    return said;
  });
  assert.deepEqual(said, [
    'Checking…',
    'A check needs a fixed seed, or a drawn board with no new tiles.',
  ]);
  await fill('seed', 'two');
  await verdict('Too large to check');
});

for (const colorScheme of ['light', 'dark']) {
  test(`the editor and the checker pass axe in the ${colorScheme} theme`, async () => {
    const { page, form, fill, choose } = await edit('game-2048', { colorScheme });
    await page.addScriptTag({ path: fromRoot('node_modules/axe-core/axe.min.js') });
    const violations = () =>
      page.evaluate(async () => {
        const { violations } = await window.axe.run('board-editor, puzzle-checker');
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      });
    await fill('position', '1024 1024/# 4096');
    await choose('Turn new tiles off');
    await choose('Show the solution');
    assert.deepEqual(await violations(), []);
    await form.getByRole('radio', { name: 'Snake', exact: true }).check();
    await fill('position', `#*x${'.'.repeat(30)}`);
    assert.deepEqual(await violations(), []);
  });
}
