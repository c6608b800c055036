// The new rows, cards and sheets, for a screen reader and in small boxes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { button, frames, SCRIPT } from '../host-pages/games.js';
import { before, watchPending } from '../host-pages/probe.js';
import { open } from '../support/page.js';
import { press, violations } from './support.js';

const DAILY =
  'seed="daily" attempts="1" position="4 4 8 #/. . . ./. . . ./. . . ." goal="16" moves="3" time="90"';
const { recording } = createGame('game-2048', { seed: 'a', moves: 9, goalScore: 1000 });

const STATES = {
  'its last move': [
    DAILY,
    (game) => press(game, 'down up').then(() => game.page().keyboard.press('h')),
  ],
  'its result': [DAILY, (game) => press(game, 'down up down')],
  'its stats': [
    DAILY,
    async (game) => {
      await press(game, 'left left');
      await game.evaluate(({ shadowRoot }) =>
        shadowRoot.querySelector('[aria-label="Best scores"]').click(),
      );
    },
  ],
  'a challenge': [`replay="${recording}"`, (game) => button(game, 'Beat this run').click()],
  'a bare board': [`${DAILY} without="header toolbar"`, (game) => press(game, 'down')],
};

/** The chips, buttons and cards that reach outside the element. */
const spilled = (game) =>
  game.evaluate((element) => {
    const box = element.getBoundingClientRect();
    return [...element.shadowRoot.querySelectorAll('.chip, .exit, .message, .tools > *, .sheet')]
      .filter((each) => {
        const { width, left, right, top, bottom } = each.getBoundingClientRect();
        return (
          width &&
          Math.max(box.left - left, right - box.right, box.top - top, bottom - box.bottom) > 1
        );
      })
      .map(({ className }) => className);
  });

for (const [index, [name, [attributes, reach]]] of Object.entries(STATES).entries()) {
  const theme = index % 2 ? 'dark' : 'light';
  test(`a game at ${name} passes axe and fits any box, in ${theme}`, async () => {
    const { page } = await open(
      `${SCRIPT}<script src="/arcade-levels.js"></script>
        <arcade-levels><game-2048 theme="${theme}" ${attributes}></game-2048><snake-game></snake-game></arcade-levels>`,
      { reducedMotion: 'reduce' },
    );
    const game = page.locator('game-2048');
    await reach(game);
    assert.deepEqual(await violations(page), []);
    for (const [width, height] of [
      [280, 'auto'],
      [160, 'auto'],
      [640, '360px'],
      [420, '400px'],
    ]) {
      await page
        .locator('arcade-levels')
        .evaluate(({ style }, size) => Object.assign(style, size), {
          width: `${width}px`,
          height,
        });
      await frames(page, 4);
      assert.deepEqual(await spilled(game), [], `${width} by ${height}`);
    }
  });
}

test('a timed game runs no timer before Start or while paused', async () => {
  const { page } = await open(
    `${SCRIPT}<game-2048 time="90" seed="daily"></game-2048>`,
    before(watchPending),
  );
  await page.waitForFunction(() => !window.pending().some((each) => each.startsWith('set')));
  await press(page.locator('game-2048'), 'left down');
  await page.keyboard.press('p');
  await page.waitForFunction(() => !window.pending().some((each) => each.startsWith('set')));
  assert.equal(await page.locator('game-2048').evaluate(({ state }) => state.status), 'paused');
});
