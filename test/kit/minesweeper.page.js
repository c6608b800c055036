import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { atRest, button, complaints, frames, part, stateOf, until } from '../host-pages/games.js';
import { violations } from '../support/axe.js';
import { fakeGamepads } from '../support/gamepads.js';
import { open, server } from '../support/page.js';
import { serveExample, cellOf } from './minesweeper.js';

await serveExample(server);

const SCRIPT = '<script src="/minesweeper.js"></script>';
const tag = (more = '') => `<minesweeper-game seed="a" ${more}></minesweeper-game>`;

async function openGame(options, html = SCRIPT + tag()) {
  const opened = await open(html, options);
  const game = opened.page.locator('minesweeper-game').first();
  const seen = (cell) => stateOf(game).then(({ cells, step }) => [cells[cell], step]);
  return { ...opened, game, seen };
}

test('a tap digs, and a long press flags once, with or without the phone’s own menu', async () => {
  const { game, touch, seen, ...opened } = await openGame({ touch: true });
  await touch.tap(cellOf(game, 40));
  await until(async () => (await stateOf(game)).step === 1);
  for (const [step, cell, menu] of [
    [2, 80, 'none'],
    [3, 79, 'after'],
    [4, 78, 'before'],
  ]) {
    await touch.down(cellOf(game, cell));
    if (menu === 'before') await cellOf(game, cell).dispatchEvent('contextmenu');
    await until(async () => (await stateOf(game)).step === step);
    if (menu === 'after') await cellOf(game, cell).dispatchEvent('contextmenu');
    await touch.up();
    await frames(opened.page, 5);
    assert.deepEqual(await seen(cell), ['flag', step], menu);
  }
  assert.deepEqual(complaints(opened), []);
});

test('on a phone a switch makes a tap flag and a long press dig, until the next game', async () => {
  const { game, touch, seen } = await openGame({ touch: true });
  await touch.tap(button(game, 'Flag'));
  await game.locator('[aria-pressed=true]', { hasText: 'Flag' }).waitFor();
  await touch.tap(cellOf(game, 80));
  await until(async () => (await stateOf(game)).step === 1);
  await touch.down(cellOf(game, 40));
  await until(async () => (await stateOf(game)).step === 2);
  await touch.up();
  assert.deepEqual(
    [await seen(80), await seen(40)],
    [
      ['flag', 2],
      [0, 2],
    ],
  );
  await game.evaluate((element) => element.restart());
  await game.locator('[aria-pressed=true]', { hasText: 'Dig' }).waitFor();
});

test('a finger that moves on the board scrolls the page, and picks nothing', async () => {
  const html = `${SCRIPT}${tag()}<p style="height: 2000px"></p>`;
  const { page, game, touch } = await openGame({ touch: true }, html);
  await touch.tap(cellOf(game, 40));
  await until(async () => (await stateOf(game)).step === 1);
  await touch.swipe(cellOf(game, 80), 'up', { slow: true, distance: 160 });
  await page.waitForFunction('scrollY > 50');
  assert.equal((await stateOf(game)).step, 1);
});

test('Enter, held or pressed again, does not wipe the ending that it has just brought', async () => {
  const stopTime = (page) => page.addInitScript('now = 0; performance.now = () => now');
  const { page, game } = await openGame({ beforeLoad: stopTime });
  await cellOf(game, 40).click();
  for (let cell = 80; !(await stateOf(game)).over; cell--) {
    await cellOf(game, cell).focus();
    for (let repeats = 3; repeats--;) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  }
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
  assert.equal((await stateOf(game)).status, 'lost');
  await page.evaluate('now = 1000');
  await page.keyboard.press('Enter');
  assert.equal((await stateOf(game)).step, 0);
});

test('Tab passes through the board at one stop, either way', async () => {
  const { page, game } = await openGame({}, `${SCRIPT}<a href="#">Before</a>${tag()}`);
  const inGame = () =>
    game.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.getAttribute('part') ?? null);
  await cellOf(game, 40).click();
  await page.keyboard.press('Tab');
  assert.equal(await inGame(), 'restart');
  await page.keyboard.press('Shift+Tab');
  assert.equal(await inGame(), 'board');
  await page.keyboard.press('Shift+Tab');
  assert.equal(await page.evaluate('document.activeElement.textContent'), 'Before');
});

test('a gamepad moves, digs and flags', async () => {
  const { page, game, seen } = await openGame({
    beforeLoad: (each) => each.addInitScript(fakeGamepads),
  });
  await game.evaluate((element) => (window.plug(0), element.focus()));
  const [A, BUMPER, DOWN, RIGHT] = [0, 5, 13, 15];
  for (const index of [A, RIGHT, BUMPER, DOWN, DOWN, DOWN, A]) {
    for (const pressed of [false, true]) {
      await page.evaluate(`pads[0].buttons[${index}].pressed = ${pressed}`);
      await frames(page);
    }
  }
  assert.deepEqual(
    [await seen(1), await seen(28)],
    [
      ['flag', 2],
      [0, 2],
    ],
  );
});

for (const [theme, options] of [
  ['light', {}],
  ['dark', { touch: true }],
]) {
  test(`${theme}: a screen reader has a grid of named cells, and every state passes axe`, async () => {
    const html = `${SCRIPT}<main><h1>Mines</h1>${tag(`theme="${theme}"`)}</main>`;
    const { page, game } = await openGame({ ...options, reducedMotion: 'reduce' }, html);
    await page.addScriptTag({ content: axe.source });
    const grid = game.getByRole('grid', { name: 'Board', exact: true });
    assert.equal(await grid.getByRole('row').count(), 9);
    assert.equal(await grid.getByRole('gridcell', { name: 'hidden' }).count(), 81);
    assert.deepEqual(await violations(page), []);

    await cellOf(game, 40).click();
    await game
      .locator('[aria-live]')
      .getByText(/Opened: \d+/)
      .waitFor();
    await cellOf(game, 80).click({ button: 'right' });
    await game.locator('[aria-live]').getByText('flagged').waitFor();
    assert.deepEqual(await violations(page), []);

    for (let cell = 79; !(await stateOf(game)).over; cell--) await cellOf(game, cell).click();
    await atRest(game);
    assert.deepEqual(await violations(page), []);
  });
}

test('a long title is fitted to a phone, not left out', async () => {
  const { game } = await openGame({ touch: true });
  const [title, header] = await Promise.all(
    [part(game, 'header').getByText('Minesweeper'), part(game, 'header')].map((each) =>
      each.boundingBox(),
    ),
  );
  assert.ok(
    title.height < 24 && title.y + title.height <= header.y + header.height,
    JSON.stringify(title),
  );
});

test('it plays under a strict policy, as a level of a pack whose script came first', async () => {
  const html = `<script src="/arcade-levels.js"></script>
    <arcade-levels>${tag('size="5" mines="1"')}${tag()}</arcade-levels>${SCRIPT}`;
  const headers = { 'content-security-policy': "default-src 'none'; script-src 'self'" };
  const { page, game, ...opened } = await openGame({ headers }, html);
  while (!(await stateOf(game)).over) {
    await cellOf(game, (await game.evaluate((element) => element.hint()))[1]).click();
  }
  await part(page.locator('arcade-levels'), 'next').click();
  await cellOf(page.locator('minesweeper-game').last(), 80).waitFor();
  assert.deepEqual(complaints(opened), []);
});
