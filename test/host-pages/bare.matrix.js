// A game with its rows left out, and in boxes down to the least.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/project.js';
import { open } from '../support/page.js';
import {
  assertGoes,
  atRest,
  button,
  frames,
  markup,
  part,
  SCRIPT,
  statusOf,
  TAGS,
  untilStatus,
} from './games.js';

const BARE = 'without="header toolbar"';
const PRIZE = { winText: 'Show this at the till', winLink: '/shop', heading: 'Bean There' };
const ROWS = ['', 'header', 'toolbar', 'header toolbar'];
const BOXES = [
  'width:120px',
  'width:120px;height:120px',
  'width:200px',
  'width:600px;height:120px',
  'width:120px;height:600px',
  'width:640px;aspect-ratio:16/9',
];
const WINS = {
  'snake-game': { position: '...../...../..S*./...../.....', goal: 4, speed: 'step' },
  'game-2048': { position: '8 8 ./. . ./. . .', goal: 16 },
  'threes-1536': { position: '. 3 3/. . ./. . .', goal: 6 },
};

function misfits(game) {
  const box = game.getBoundingClientRect();
  const pieces = [...game.shadowRoot.querySelectorAll('[part]:not([part~=tile]), button, a')];
  const found = pieces.filter((piece) => {
    const { width, left, top, right, bottom } = piece.getBoundingClientRect();
    return (
      width && Math.max(box.left - left, box.top - top, right - box.right, bottom - box.bottom) > 1
    );
  });
  const { width, height } = game.shadowRoot.querySelector('[part~=board]').getBoundingClientRect();
  const small =
    Math.max(width, height) < Math.min(box.width, box.height) / 3 ? [`a board of ${width} px`] : [];
  return [...found.map((piece) => piece.part.value || piece.textContent), ...small];
}

for (const tag of TAGS) {
  test(`a bare ${tag} in play is its board, and plays by key`, async () => {
    const { page } = await open(SCRIPT + markup(tag, `${BARE} style="width:400px"`));
    const game = page.locator(tag);
    await part(game, 'start').click();
    await frames(page);
    await atRest(game);
    const [outer, board] = await Promise.all(
      [game, part(game, 'board')].map((each) => each.boundingBox()),
    );
    // Threes has its next card under the board.
    if (tag === 'threes-1536') assert.ok(board.width > outer.width - 30);
    else for (const side in outer) assert.ok(Math.abs(outer[side] - board[side]) < 0.5, side);
    for (const row of ['header', 'toolbar']) assert.equal(await part(game, row).isVisible(), false);
    await assertGoes(game, 'up', () => page.keyboard.down('ArrowUp'));
  });

  test(`a bare ${tag} that plays itself can be paused and taken over`, async () => {
    const { page } = await open(SCRIPT + markup(tag, `${BARE} autoplay="loop"`), { touch: true });
    const game = page.locator(tag);
    await button(game, 'Pause').tap();
    await untilStatus(game, 'paused');
    await page.addScriptTag({ path: fromRoot('node_modules/axe-core/axe.min.js') });
    const { violations } = await game.evaluate((element) => window.axe.run(element));
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
    await button(game, 'Play').tap();
    assert.equal(await statusOf(game), 'playing');
    assert.equal(await button(game, 'Pause').count(), 0);
  });

  for (const touch of [false, true]) {
    test(`${tag} stays in any box from 120 px, with any rows, on a ${touch ? 'touch' : 'mouse'} screen`, async () => {
      const viewport = { width: 700, height: 800 };
      const { page } = await open(`${SCRIPT}<${tag} save="off"></${tag}>`, { touch, viewport });
      const game = page.locator(tag);
      const found = [];
      for (const won of WINS[tag] ? [false, true] : [false]) {
        await game.evaluate(
          (element, [given, wins]) => {
            Object.assign(element, given, wins);
            if (wins) element.input('right');
          },
          [PRIZE, won && WINS[tag]],
        );
        assert.equal(await statusOf(game), won ? 'won' : 'ready');
        // Each pair of rows and a box comes once, and each of either with each screen and state.
        for (const [row, without] of ROWS.entries()) {
          const turn = (+touch + 2 * +won + row) % (WINS[tag] ? 4 : 2);
          for (const style of BOXES.filter((_, index) => index % (WINS[tag] ? 4 : 2) === turn)) {
            await game.evaluate((element, given) => void Object.assign(element, given), {
              without,
              style,
            });
            await frames(page, 3);
            found.push(
              ...(await game.evaluate(misfits)).map(
                (what) => `${without} ${style} ${won}: ${what}`,
              ),
            );
          }
        }
      }
      assert.deepEqual(found, []);
    });
  }
}

test('on a phone a bare Snake has no pad and takes swipes, and a bare Threes shows its next card', async () => {
  const { page, touch } = await open(
    SCRIPT + markup('snake-game', BARE) + markup('threes-1536', BARE),
    { touch: true },
  );
  const snake = page.locator('snake-game');
  assert.equal(await part(snake, 'pad').count(), 0);
  assert.ok(await page.locator('threes-1536 .next .card').first().isVisible());
  await touch.tap(part(snake, 'start'));
  await assertGoes(snake, 'up', () => touch.swipe(part(snake, 'board'), 'up'));
});

test('without restart and help, their buttons and keys are gone, but a winner can play again', async () => {
  const { page } = await open(`${SCRIPT}<game-2048 without="restart help" goal="16"
    position="8 8 ./. . ./. . ."></game-2048>`);
  const game = page.locator('game-2048');
  for (const key of ['ArrowDown', 'r', '?']) await part(game, 'board').press(key);
  const gone = [part(game, 'restart'), button(game, 'How to play'), game.getByRole('dialog')];
  assert.deepEqual(await Promise.all(gone.map((each) => each.count())), [0, 0, 0]);
  assert.equal(await game.evaluate(({ state }) => state.step), 1);
  await page.keyboard.press('ArrowLeft');
  await button(game, 'Play again').click();
  assert.equal(await game.evaluate(({ state }) => state.step), 0);
});
