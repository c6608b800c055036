import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { part, SCRIPT, stateOf, until } from '../host-pages/games.js';
import { before, takeOverFrames } from '../host-pages/probe.js';
import { open } from '../support/page.js';

test("two players' ending gives both scores, and is no one's best", async () => {
  const options = { players: 2, seed: 'duel9', size: 10, walls: 'wrap', acceleration: 1 };
  // Player 1 circles on one row. Player 2 eats, and then turns into itself.
  const script = [];
  const plan = createGame('snake-game', options);
  for (let turn = 0; !plan.state.over;) {
    const fed = plan.state.snakes[1].score >= 15;
    script.push(fed ? ['up', 'left', 'down', 'right'][turn++ % 4] : plan.hint(2));
    plan.input(script.at(-1), 2);
    plan.tick();
  }
  const [first, second] = plan.state.snakes.map(({ score }) => score);
  assert.ok(plan.state.winner === 1 && first < second);

  const { page } = await open(`${SCRIPT}<snake-game></snake-game>`, before(takeOverFrames));
  const game = page.locator('snake-game');
  await game.evaluate(
    (element, [given, moves]) => {
      Object.assign(element, given).start();
      moves.forEach((move, step) => {
        element.input(move, 2);
        while (element.state.step === step) window.showFrames(1, 100);
      });
    },
    [options, script],
  );
  assert.equal(
    (await part(game, 'message').locator('p').allInnerTexts()).join(' '),
    `Player 1 wins! Player 1: ${first} · Player 2: ${second} Player 2 crashed.`,
  );
  assert.equal(await game.evaluate(({ stats }) => stats.best), 0);
});

const DUEL = `${SCRIPT}<snake-game players="2" walls="wrap" speed="0.25"></snake-game>`;

const untilFacing = (game, ways) =>
  until(
    async () => `${(await stateOf(game)).snakes.map(({ direction }) => direction)}` === ways,
    ways,
  );

/** Which half of the board each of some things is in, and its player's colour. */
const sidesOf = (game, selector) =>
  game.locator(selector).evaluateAll((nodes) =>
    nodes.map((node) => {
      const middle = (box) => box.getBoundingClientRect().x + box.getBoundingClientRect().width / 2;
      const left = middle(node) < middle(node.getRootNode().querySelector('[part~=board]'));
      return [left ? 'left' : 'right', getComputedStyle(node).getPropertyValue('--_player')];
    }),
  );

test("two players are told their keys, each on their snake's side and in its colour", async () => {
  const game = (await open(DUEL)).page.locator('snake-game');
  const legends = await game.locator('.duel p').allInnerTexts();
  assert.deepEqual(
    legends.map((text) => text.replace(/\s/g, '')),
    ['Player1↑←↓→', 'Player2WASD'],
  );
  assert.deepEqual(await sidesOf(game, '.duel p'), await sidesOf(game, '.face'));
});

for (const viewport of [
  { width: 360, height: 740 },
  { width: 740, height: 340 },
]) {
  test(`at ${viewport.width} px each pad is named, on its snake's side and in its colour`, async () => {
    const { page, touch } = await open(DUEL, { touch: true, viewport });
    const game = page.locator('snake-game');
    await until(async () => (await part(game, 'board').boundingBox()).height > 300);
    assert.deepEqual(await game.locator('.cross b').allInnerTexts(), ['Player 1', 'Player 2']);
    assert.deepEqual(await sidesOf(game, '.cross'), await sidesOf(game, '.face'));
    await touch.tap(game.locator('.cross .up').first());
    await untilFacing(game, 'up,left');
  });
}

test('a swipe steers the snake of its half, and two at once steer both', async () => {
  const { page, touch } = await open(DUEL, { touch: true });
  const game = page.locator('snake-game');
  await touch.tap(part(game, 'start'));
  const { x, y, width, height } = await part(game, 'board').boundingBox();
  const at = (across, down) => ({ x: x + width * across, y: y + height * down });
  await touch.swipe(at(0.75, 0.5), 'down');
  await untilFacing(game, 'right,down');
  await touch.down(at(0.25, 0.5), 0);
  await touch.down(at(0.6, 0.5), 1);
  for (const far of [0.1, 0.2]) {
    await touch.move(at(0.25, 0.5 - far), 0);
    await touch.move(at(0.6 + far, 0.5), 1);
  }
  await untilFacing(game, 'up,right');
});
