import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replay } from '../../components/engine.js';
import { button, complaints, part, SCRIPT, stateOf, untilStatus } from '../host-pages/games.js';
import { open } from '../support/page.js';
import { at, cardOf, press, spoken, textOf } from './support.js';

async function openGame(tag, attributes) {
  const html = `${SCRIPT}<${tag} ${attributes}></${tag}><div style="height:3000px"></div>`;
  const opened = await open(html, at('2027-03-04T12:00Z'));
  const game = opened.page.locator(tag);
  return { ...opened, game, limit: () => textOf(part(game, 'limit')) };
}

const replayed = async (game) => replay(await game.evaluate(({ recording }) => recording)).state;

test('a timed round of 2048 runs from Start, stops out of sight and carries over a reload', async () => {
  const opened = await openGame('game-2048', 'time="2 min" goal-score="5,000" seed="a"');
  const { page, game, limit } = opened;
  const tile = part(game, 'tile').first();
  await page.clock.runFor(5000);
  assert.deepEqual(
    [await limit(), await textOf(part(game, 'goal'))],
    ['Time left 2:00', 'Goal: Score 5,000'],
  );
  await part(game, 'start').click();
  assert.match(await spoken(game), /^Goal: Score 5,000\. Time left 2:00\. Row 1/);
  await page.clock.runFor(10_500);
  await page.reload();
  assert.deepEqual([await limit(), (await stateOf(game)).status], ['Time left 1:50', 'paused']);

  await button(part(game, 'message'), 'Resume').click();
  await press(game, 'left down right');
  await page.clock.runFor(500);
  await page.keyboard.press('u');
  await page.keyboard.press('p');
  const paused = await stateOf(game);
  await page.clock.runFor(60_000);
  for (const key of ['u', 'h', 'b']) await page.keyboard.press(key);
  assert.deepEqual([await stateOf(game), paused.timeLeft], [paused, 109]);
  assert.deepEqual([await tile.isVisible(), await game.getByRole('table').count()], [false, 0]);
  assert.doesNotMatch(await spoken(game), /Row/);

  await page.keyboard.press('p');
  assert.ok(await tile.isVisible());
  await page.evaluate(() => scrollTo(0, 2000));
  await untilStatus(game, 'paused');
  await page.clock.runFor(60_000);
  await button(part(game, 'message'), 'Resume').click();
  await page.clock.runFor(99_000);
  assert.deepEqual(
    [await spoken(game), await game.locator('.urgent').count()],
    ['Time left 0:10', 1],
  );

  await page.clock.runFor(10_000);
  const state = await stateOf(game);
  assert.deepEqual([state.over, state.endedBy, state.timeLeft], [true, 'time', 0]);
  assert.match(await cardOf(game), /^Time’s up/);
  assert.deepEqual([await replayed(game), complaints(opened)], [state, []]);
});

test('a timed round of Snake counts game time, which its recording proves', async () => {
  const { page, game, limit } = await openGame(
    'snake-game',
    'time="20" walls="wrap" apples="3" seed="a"',
  );
  assert.equal(await game.locator('.apple').count(), 3);
  await part(game, 'start').click();
  assert.equal(await spoken(game), 'Time left 0:20.');
  await page.clock.runFor(5500);
  await press(game, 'up');
  await page.keyboard.press('p');
  await page.clock.runFor(60_000);
  assert.equal(await limit(), 'Time left 0:15');
  await page.keyboard.press('p');
  // The count before it goes on takes none of its time.
  await page.clock.runFor(1400);
  assert.equal(await limit(), 'Time left 0:15');
  await page.clock.runFor(15_600);
  const state = await stateOf(game);
  assert.deepEqual([state.endedBy, await limit()], ['time', 'Time left 0:00']);
  assert.match(await cardOf(game), /^Time’s up/);
  assert.deepEqual(await replayed(game), state);
});

test('a puzzle shows and says its goal and its last moves, and marks help during play', async () => {
  const { page, game, limit } = await openGame(
    'game-2048',
    'position="4 4 8 #/. . . ." goal="16" moves="3" spawn="off"',
  );
  const height = () => game.evaluate((element) => element.offsetHeight);
  const before = await height();
  assert.deepEqual([await textOf(part(game, 'goal')), await limit()], ['Goal: 16', 'Moves left 3']);
  await press(game, 'down up');
  assert.match(await spoken(game), /Row 1: 4, 4, 8, blocked\..*Moves left 1\.$/);
  assert.equal(await part(game, 'assisted').count(), 0);
  await page.keyboard.press('u');
  assert.deepEqual([await part(game, 'assisted').isVisible(), await height()], [true, before]);
  await page.keyboard.press('?');
  assert.match(
    await textOf(game.getByRole('dialog')),
    /Moves allowed: 3\. Undo and hints mark a game as assisted/,
  );
});

test('a game with no goal or limit of the page shows none', async () => {
  const { game } = await openGame('game-2048', 'goal="a lot"');
  assert.deepEqual([await part(game, 'goal').count(), await part(game, 'limit').count()], [0, 0]);
});

for (const tag of ['game-2048', 'snake-game']) {
  test(`end() ends ${tag} with one game-over, even while it is paused`, async () => {
    const opened = await openGame(tag, 'seed="a"');
    const { page, game } = opened;
    await press(game, 'down');
    await page.clock.runFor(400);
    const heard = await game.evaluate((element) => {
      const details = [];
      element.addEventListener('game-over', ({ detail }) => details.push(detail));
      for (const method of ['pause', 'end', 'end']) element[method]();
      return details;
    });
    await page.clock.runFor(2000);
    assert.deepEqual(
      heard.map(({ state }) => state.endedBy),
      ['page'],
    );
    assert.deepEqual(replay(heard[0].recording).state, await stateOf(game));
    await part(game, 'message').getByText('Game over').waitFor();
    assert.deepEqual(complaints(opened), []);
  });
}
