import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, replay } from '../../components/engine.js';
import { button, part, SCRIPT, stateOf, statusOf, until } from '../host-pages/games.js';
import { open, server, visit } from '../support/page.js';
import { scoreMore, stored } from './storage.js';

const PAGE = `${SCRIPT}<snake-game></snake-game><game-2048 id="usual"></game-2048>
  <game-2048 id="small" size="3"></game-2048>`;
const ROUND = ['left', 'down', 'right', 'up', 'continue'];

function finished(options) {
  const game = createGame('game-2048', options);
  for (let move = 0; !game.state.over; move++) game.input(ROUND[move % 5]);
  return game;
}

/** Plays a game to its end and presses Share. */
async function share(html, selector, options) {
  const opened = await open(html, options);
  const game = opened.page.locator(selector);
  await game.evaluate((element, round) => {
    for (let move = 0; !element.state.over; move++) element.input(round[move % 5]);
  }, ROUND);
  await button(game, 'Share').click();
  return { ...opened, game };
}

const withScript = (script) => ({ beforeLoad: (page) => page.addInitScript(script) });
const WEB_SHARE = {
  touch: true,
  ...withScript('navigator.share = async ({ url }) => (window.shared = url)'),
};
const permissions = ['clipboard-read', 'clipboard-write'];

test('Share gives a link to this page through a phone’s share sheet, and leaves the address alone', async () => {
  const { page, url, game } = await share(PAGE, '#small', WEB_SHARE);
  const link = await page.evaluate('shared');
  assert.ok(link.startsWith(`${url}#arcade=`));
  assert.deepEqual(replay(link.split('=')[1]).state, await stateOf(game));
  assert.equal(page.url(), url);
});

const onClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test('on a desktop, whose share sheet may have no Copy, the link goes to the clipboard', async () => {
  const { page, game } = await share(PAGE, '#small', { ...WEB_SHARE, touch: false, permissions });
  await button(game, 'Copied').waitFor();
  assert.match(await onClipboard(page), /#arcade=1\.game-2048\./);
  assert.equal(await page.evaluate('window.shared'), undefined);
});

test('a visitor who closes a phone’s share sheet is offered Copy', async () => {
  const closed = withScript(
    'navigator.share = async () => { throw new DOMException("", "AbortError") }',
  );
  const { page, game } = await share(PAGE, '#small', { ...closed, touch: true, permissions });
  await button(game, 'Copy').click();
  await button(game, 'Copied').waitFor();
  assert.match(await onClipboard(page), /#arcade=1\.game-2048\./);
});

test('without a clipboard the link is text to copy', async () => {
  const noClipboard = withScript('delete Navigator.prototype.clipboard');
  const { game } = await share(PAGE, '#small', noClipboard);
  assert.match(await game.getByRole('textbox').inputValue(), /#arcade=1\.game-2048\./);
});

test('a long game is shared as its seed, options and score', async () => {
  const html = `${SCRIPT}<game-2048 size="5x6" seed="long"></game-2048>`;
  const { page, game } = await share(html, 'game-2048', WEB_SHARE);
  const link = await page.evaluate('shared');
  const { score } = await stateOf(game);
  assert.ok((await game.evaluate((element) => element.recording)).length > 2000);
  assert.ok(link.length < 300);
  const friend = (await visit(link)).page.locator('game-2048');
  assert.ok((await part(friend, 'message').textContent()).includes(score.toLocaleString('en')));
  assert.equal(await button(friend, 'Watch').count(), 0);
  await button(friend, 'Beat this run').click();
  assert.deepEqual(
    await stateOf(friend),
    createGame('game-2048', { size: '5x6', seed: 'long' }).state,
  );
});

test("a link opens in the matching element, and never touches the visitor's save", async () => {
  const { page, url } = await open(PAGE);
  const game = page.locator('#small');
  const own = await scoreMore(game);
  await page.goto(server.add('/away.html', ''));
  const before = await stored(page);
  const run = finished({ size: 3, seed: 'friend' });

  await page.goto(`${url}#arcade=${run.recording}`);
  assert.equal(await button(page, 'Beat this run').count(), 1);
  await button(game, 'Watch').click();
  await game.getByRole('slider').press('End');
  await until(async () => (await stateOf(game)).over);
  assert.deepEqual(await stateOf(game), run.state);
  await page.reload();
  assert.deepEqual(await stored(page), before);
  await button(game, 'Close').click();
  assert.deepEqual(await stateOf(game), own);

  await page.goto(server.add('/away.html', ''));
  await page.goto(`${url}#arcade=${run.recording}`);
  await button(game, 'Beat this run').click();
  assert.deepEqual(await stateOf(game), createGame('game-2048', run.options).state);
  await scoreMore(game);
  await page.goto(url);
  assert.deepEqual(await stateOf(game), own);
});

test('a run of two players is beaten in real time, even in a step-by-step element', async () => {
  const { recording } = createGame('snake-game', { players: 2 });
  const address = server.add('/step.html', `${SCRIPT}<snake-game speed="step"></snake-game>`);
  const game = (await visit(`${address}#arcade=${recording}`)).page.locator('snake-game');
  await button(game, 'Beat this run').click();
  await until(async () => (await stateOf(game)).step > 1);
  assert.equal((await stateOf(game)).snakes.length, 2);
});

test('a link opens after a newsletter has escaped it and added to it, and is decoded once', async () => {
  const { recording, state } = finished({ size: 3, seed: 'newsletter' });
  const mangled = `%3D${recording.slice(0, 40)}%E2%80%8B${recording.slice(40)}?utm_source=x).`;
  const counting = withScript(`{
    const { parse } = JSON;
    window.decoded = 0;
    JSON.parse = (text) => ((decoded += text.startsWith('{"size":3,"seed":"newsletter"')), parse(text));
  }`);
  const { page } = await visit(`${server.add('/mail.html', PAGE)}#arcade${mangled}`, counting);
  await page.locator('#small').getByText(`Score ${state.score}`).first().waitFor();
  assert.equal(await page.evaluate('decoded'), 1);
});

test('a cut link says so, and the game is still there to play', async () => {
  const { recording } = finished({ size: 3, seed: 'friend' });
  const { page } = await visit(`${server.add('/cut.html', PAGE)}#arcade=${recording.slice(0, -9)}`);
  assert.match(await page.getByRole('alert').textContent(), /cut or altered/);
  await scoreMore(page.locator('#usual'));
});

test('a replay plays, pauses, changes speed and scrubs both ways', async () => {
  const run = finished({ size: 4, seed: 'shown' });
  const { page } = await open(`${SCRIPT}<game-2048 replay="${run.recording}"></game-2048>`);
  const game = page.locator('game-2048');
  await button(game, 'Watch').click();
  await until(async () => (await stateOf(game)).step > 1);
  await part(game, 'pause').click();
  assert.equal(await statusOf(game), 'paused');

  const expected = createGame('game-2048', run.options);
  const boards = [expected.state.board];
  for (let move = 0; !expected.state.over; move++) {
    if (expected.input(ROUND[move % 5])) boards.push(expected.state.board);
  }
  for (const step of [100, 70, 3, 101]) {
    await game.getByRole('slider').fill(`${step}`);
    await until(async () => (await stateOf(game)).step === step);
    assert.deepEqual((await stateOf(game)).board, boards[step]);
  }
  for (const rate of [1, 2, 4]) await button(game, `Speed ${rate}×`).click();
  await part(game, 'pause').click();
  await until(async () => (await stateOf(game)).over);
  assert.deepEqual(await stateOf(game), run.state);
  assert.deepEqual(await stored(page), {});
});

test('seed="daily" is one game all over the world, and another the next day', async () => {
  const boardAt = async (time, timezoneId) => {
    const { page } = await open(`${SCRIPT}<threes-1536 seed="daily"></threes-1536>`, {
      timezoneId,
      beforeLoad: (blank) => blank.clock.setFixedTime(time),
    });
    return (await stateOf(page.locator('threes-1536'))).board;
  };
  const { board } = createGame('threes-1536', { seed: '2027-03-04' }).state;
  assert.deepEqual(await boardAt('2027-03-04T00:30Z', 'America/Los_Angeles'), board);
  assert.deepEqual(await boardAt('2027-03-04T23:30Z', 'Asia/Tokyo'), board);
  assert.notDeepEqual(await boardAt('2027-03-05T00:30Z', 'UTC'), board);
});
