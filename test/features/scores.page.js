import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, SCRIPT, stateOf, until } from '../host-pages/games.js';
import { open, visit } from '../support/page.js';
import { bestOf, scoreMore } from './storage.js';

const GAME = `${SCRIPT}<game-2048></game-2048>`;
const restart = (game) => game.evaluate((element) => element.restart());

async function tableOf(game) {
  await button(game, 'Best scores').click();
  const lines = await game.getByRole('list').first().getByRole('listitem').allInnerTexts();
  await button(game, 'Close').click();
  return lines.map((line) => line.replace(/\s+/g, ' '));
}

test('the table keeps the ten best games with their dates, across a reload', async () => {
  const { page } = await open(GAME, {
    timezoneId: 'UTC',
    beforeLoad: (blank) => blank.clock.setFixedTime('2027-03-04T12:00Z'),
  });
  const game = page.locator('game-2048');
  const scores = await game.evaluate((element) =>
    Array.from({ length: 12 }, (_, round) => {
      for (let move = 0; move < 20 + round * 3; move++) {
        element.input(['left', 'down', 'right', 'up'][move % 4]);
      }
      const { score } = element.state;
      element.restart();
      return score;
    }),
  );
  await page.reload();
  const best = scores.sort((a, b) => b - a).slice(0, 10);
  assert.equal(await bestOf(game), best[0]);
  assert.deepEqual(
    await tableOf(game),
    best.map((score, place) => `${place + 1} ${score} Mar 4, 2027`),
  );
});

const HELP = {
  undo: (element) => element.undo(),
  'the bot': async (element) => {
    element.autoplay = true;
    await element.updateComplete;
    element.autoplay = false;
  },
};

for (const [help, use] of Object.entries(HELP)) {
  test(`a game that used ${help} is marked, also after a reload, and does not take the best`, async () => {
    const { page } = await open(GAME);
    const game = page.locator('game-2048');
    const { score: unaided } = await scoreMore(game);
    await restart(game);
    await scoreMore(game);
    await game.evaluate(use);
    await page.reload();
    await until(async () => (await scoreMore(game)).score > unaided);
    const { score } = await stateOf(game);
    assert.equal(await bestOf(game), unaided);
    assert.match((await tableOf(game))[0], new RegExp(`^1 ${score} assisted`));
  });
}

test('scores are kept by rule options, and in real-time games by speed', async () => {
  const { page } = await open(
    `${SCRIPT}<snake-game position="..S*./...../...../...../....."></snake-game>`,
  );
  const game = page.locator('snake-game');
  await game.evaluate((element) => element.start());
  await until(async () => (await stateOf(game)).over);
  const { score } = await stateOf(game);
  await restart(game);
  const bestWith = async (properties) => {
    await game.evaluate((element, given) => void Object.assign(element, given), properties);
    return bestOf(game);
  };
  assert.ok(score > 0);
  assert.equal(await bestWith({ speed: 'fast' }), 0);
  assert.equal(await bestWith({ speed: '100%' }), score);
  assert.equal(await bestWith({ walls: 'wrap' }), 0);
  assert.equal(await bestWith({ walls: null }), score);
});

test('a hint in a second tab does not mark the game that the first tab played on', async () => {
  const first = await open(GAME);
  const clean = first.page.locator('game-2048');
  await scoreMore(clean);
  await first.page.reload();
  const second = await visit(first.url, { context: first.context });
  const helped = second.page.locator('game-2048');
  const { score } = await scoreMore(clean);
  await restart(clean);
  await until(async () => (await bestOf(helped)) === score);
  await helped.evaluate((element) => element.hint());
  await second.page.reload();
  assert.equal(await bestOf(helped), score);
});

test('with two tabs the best score never drops', async () => {
  const first = await open(GAME);
  const second = await visit(first.url, { context: first.context });
  const [high, low] = [first, second].map(({ page }) => page.locator('game-2048'));
  const { score: lower } = await scoreMore(low);
  await until(async () => (await scoreMore(high)).score > lower + 100);
  const { score } = await stateOf(high);
  await restart(high);
  await until(async () => (await bestOf(low)) === score);
  await scoreMore(low);
  await second.page.reload();
  assert.equal(await bestOf(low), score);
  assert.equal((await tableOf(low)).length, 2);
});
