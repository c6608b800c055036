// Each key but the reader's own, and Tab, is one that the game has spoken of before it is pressed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveExample } from '../kit/minesweeper.js';
import { serve } from '../leaderboard/support.js';
import { openPost, press, site, type } from './reader.js';

await serveExample(site);
site.add(
  '/shop.html',
  '<!doctype html><html lang="en"><title>Post in the shop</title><h1>Shop</h1>',
);

const scripts = (...names) => names.map((name) => `<script src="/${name}.js"></script>`).join('');

const PUZZLE = `${scripts('arcade')}<game-2048 position="2 2 ./4 . ." spawn="off" goal="8"
  win-text="Your code is TEA10." win-link="/shop.html" win-link-text="Claim it"></game-2048>`;

/** Orca leaves the arrow keys to the page. */
const PLAYABLE = 'Focus mode';

function assertOnce(spoken, words) {
  assert.equal(spoken.split(words).length - 1, 1, `"${words}" in: ${spoken}`);
}

for (const browser of ['Chromium', 'Firefox']) {
  test(`in ${browser}, 2048 is found, learnt and won, and its prize is claimed`, async () => {
    await openPost(PUZZLE, browser);
    await press(
      'Tab',
      '2048',
      'arrow keys',
      'Goal: 8',
      'Row 1: 2, 2, empty',
      PLAYABLE,
      /B: Read.*Question mark: How to play/,
    );
    await press(
      'question',
      'How to play',
      'merge into their sum',
      'Make 8 to win',
      'U Undo',
      'Close',
    );
    await press('Return', 'Row 1: 2, 2, empty', PLAYABLE);
    assertOnce(await press('Left', 'Merged 4', 'Row 1: 4, empty, empty'), 'Merged');
    await press('Left', 'That changes nothing');
    await press('Left', 'That changes nothing');
    await press('b', 'Row 2: 4, empty, empty', 'Score 4');
    const won = ['Your code is TEA10', 'Enter: Keep going', 'Tab leads to: Claim it'];
    assertOnce(await press('Up', 'You win!', ...won), 'You win!');
    await press('Tab', 'Claim it link');
    await press('Tab', 'Keep going push button');
    await press('Return', 'Row 1: 8, empty, empty', PLAYABLE);
    await press('Right', 'Row 1: empty, empty, 8');
  });
}

test('a page is browsed by its headings and tables, and Enter then gives the board the keys', async () => {
  await openPost(PUZZLE);
  let heard = await press('h', 'heading level');
  // After a load, Orca's place may be before the post's own heading or on it.
  if (heard.includes('level 1')) heard = await press('h', 'heading level');
  assert.match(heard, /2048 heading level 2/);
  while (!heard.includes('arrow keys')) heard += await press('Down', /\w/);
  assert.match(heard, /Score.*Best.*Goal.*8.*Enter: Start/);
  await press('Return', PLAYABLE);
  await press('Left', 'Merged 4');
  await press('Up', 'Tab leads to: Claim it');
  await press('Tab', 'Claim it link');
  await press('t', 'with 2 rows 3 columns');
  await press('alt+shift+Down', 'empty', 'Row 2, column 1');
  await press('alt+shift+Up', '8', 'Row 1, column 1');
  await press('shift+k', 'Claim it');
  await press('Return', 'Shop');
  assert.doesNotMatch(heard, /clickable|statusbar/);
});

test('Threes is played to its end, and the score is entered under a name', async () => {
  const { address } = await serve(['--origin', site.origin]);
  await openPost(`${scripts('arcade', 'arcade-leaderboard')}
    <threes-1536 position="1 2 3/3 3 6/. . ." seed="a" moves="2"></threes-1536>
    <arcade-leaderboard src="${address}"></arcade-leaderboard>`);
  await press('Tab', 'Threes', 'Moves left 2', 'Row 1: 1, 2, 3', 'Next:', PLAYABLE);
  await press('Left', 'Merged', 'Next:', 'Moves left 1');
  await press('Left', 'Out of moves', 'Enter: Try again', 'Tab leads to: Join the leaderboard');
  await press('Left', 'Out of moves', 'Enter: Try again');
  await press('Tab', 'Join the leaderboard');
  await press('Return', 'Your name', /Add your score of \d+/, PLAYABLE);
  await type('Ada');
  await press('Return', 'Your place: 1');
});

test('Snake is played step by step, into a wall and then to a win', async () => {
  await openPost(`${scripts('arcade')}<snake-game speed="step" spawn="off"
    position="..S*./...*./...../...../....."></snake-game>`);
  await press(
    'Tab',
    'Snake',
    'Eat everything',
    'Row 1, column 3',
    'Apple in row 1, column 4',
    PLAYABLE,
  );
  await press('Left', 'That changes nothing');
  await press('Up', 'Game over', 'Enter: Try again');
  await press('Return', 'Row 1, column 3');
  await press('Right', 'Row 1, column 4', 'row 2, column 4');
  await press('Down', 'You win!');
});

test('a pack says what each level asks, and goes on from the board or by its button', async () => {
  await openPost(`${scripts('arcade', 'arcade-levels')}<arcade-levels>
    <game-2048 position="2 2/. ." spawn="off" goal="4" moves="1"></game-2048>
    <game-2048 position="4 ./4 ." spawn="off" goal="8" moves="3"></game-2048>
    <threes-1536 position="3 3 ./. . ./. . ." spawn="off" goal="6" win-text="Your code is END."></threes-1536>
  </arcade-levels>`);
  await press('Tab', 'Level 1');
  await press('Tab', 'Goal: 4', 'Moves left 1', PLAYABLE);
  await press('Down', 'Out of moves', 'Enter: Try again');
  await press('Return', 'Goal: 4', 'Moves left 1', 'Row 1: 2, 2');
  await press('Left', 'You win!', 'Enter: On to level 2');
  await press('Return', 'Goal: 8', 'Moves left 3', 'Row 1: 4, empty');
  await press('Up', 'You win!', 'Enter: On to level 3');
  await press('Tab', 'On to level 3 push button');
  await press('Return', 'Threes', 'Goal: 6', 'Row 1: 3, 3', PLAYABLE);
  await press('Left', 'You win!', 'Your code is END', 'You have won every level!');
});

test('Minesweeper is dug and flagged cell by cell, until a mine ends it', async () => {
  await openPost(`${scripts('minesweeper')}<minesweeper-game seed="a"></minesweeper-game>`);
  await press(
    'Tab',
    'Minesweeper',
    'Enter digs',
    'X: Flag',
    '81 cells hidden',
    'Enter: Start',
    PLAYABLE,
  );
  await press('Return', '9 rows 9 columns', 'hidden');
  await press('Return', 'Opened: 29');
  await press('Right', '0', 'column 2');
  await press('Right', '0', 'column 3');
  await press('Right', '1', 'column 4');
  await press('Right', 'hidden', 'column 5');
  await press('x', /flag/i);
  await press('b', '9 mines without a flag');
  await press('Down', 'hidden', 'row 2');
  assertOnce(await press('Return', 'Game over', 'Enter: Try again'), 'Game over');
});
