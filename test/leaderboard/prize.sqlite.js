// <arcade-prize> and the real server together, in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { press, textOf, violations } from '../challenges/support.js';
import { button, complaints, part, stateOf, until } from '../host-pages/games.js';
import { WITH_CLOCK } from '../host-pages/probe.js';
import { hold, LOADER } from '../loader/support.js';
import { server as blog, visit } from '../support/page.js';
import { CLAIMS, EASY, gameWith, openShop, prizeOf, serveShop } from './claiming.js';
import { playOn, runSql } from './support.js';
import { claim } from './winners.js';

const shopOf = (server, options) => openShop(gameWith(prizeOf(server)), options);
const given = async ({ database }) =>
  (await runSql(database, 'select code, email from arcade_claims order by id')).map(Object.values);
const isFocused = (locator) => locator.evaluate((element) => element.matches(':focus'));

test('a win gets a code, which is there after a reload, in another tab and next week', async () => {
  const server = await serveShop({ codes: '<b>A1</b>\nB2' });
  const permissions = ['clipboard-read', 'clipboard-write'];
  const ada = await shopOf(server, { permissions, reducedMotion: 'reduce' });
  assert.deepEqual([ada.claims(), await ada.prize.isVisible()], [0, false]);
  await ada.win();
  assert.equal(await ada.code(), '<b>A1</b>');
  assert.deepEqual(await ada.claimed(), [{ name: 'spring', code: '<b>A1</b>' }]);
  await button(ada.prize, 'Copy').click();
  await button(ada.prize, 'Copied').waitFor();
  assert.equal(await ada.page.evaluate(() => navigator.clipboard.readText()), '<b>A1</b>');
  assert.deepEqual(await violations(ada.page), []);

  const bo = await shopOf(server);
  await bo.win();
  assert.equal(await bo.code(), 'B2');

  await server.stop();
  await ada.page.reload();
  assert.equal(await ada.code(), '<b>A1</b>');
  const beforeLoad = (page) => page.clock.setFixedTime(Date.now() + 7 * 86_400_000);
  const later = await shopOf(server, { context: ada.context, beforeLoad });
  await later.reopen();
  assert.equal(await later.code(), '<b>A1</b>');
  assert.deepEqual([ada.claims(), later.claims(), await later.claimed()], [1, 0, []]);
  assert.deepEqual([complaints(ada), complaints(later)], [[], []]);
});

test('a tab that is closed before the answer comes loses nothing, and takes no second code', async () => {
  const server = await serveShop();
  const ada = await shopOf(server);
  let arrived;
  await ada.page.route(CLAIMS, async (route) => {
    const [request, stored] = [route.request(), await ada.stored()];
    await route.fetch();
    arrived = { stored, token: request.headers().authorization.split(' ')[1] };
  });
  await ada.win();
  await until(() => arrived);
  assert.ok(arrived.stored.includes(arrived.token));
  await ada.says('Getting your prize');
  await ada.page.close();

  // It asks though nothing shows the prize.
  const back = await shopOf(server, { context: ada.context });
  await until(async () => (await back.claimed())[0]);
  await back.reopen();
  assert.deepEqual([await back.code(), await given(server)], ['A1', [['A1', null]]]);
});

test('a cut connection and a host’s page for a sleeping server are tried again', async () => {
  const server = await serveShop();
  const ada = await shopOf(server, WITH_CLOCK);
  const headers = { 'access-control-allow-origin': '*' };
  const mishaps = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 502, headers, body: '<h1>Waking up</h1>' }),
    (route) => route.fulfill({ headers, json: { code: 'NOT-OURS' } }),
  ];
  await ada.page.route(CLAIMS, (route) => (mishaps.shift() ?? (() => route.continue()))(route));
  await ada.win();
  await ada.says('Your win is kept');
  await until(async () => (await ada.page.clock.fastForward(60_000), (await ada.claimed())[0]));
  assert.deepEqual([await ada.code(), ada.claims()], ['A1', 4]);
});

test('an address is asked for under the owner’s words, by keyboard, and typing plays nothing', async () => {
  const consent = '<b>News</b> & offers, now and then.';
  const server = await serveShop({ consent });
  const ada = await shopOf(server, { reducedMotion: 'reduce' });
  const { keyboard } = ada.page;
  const field = part(ada.prize, 'email');
  const won = await ada.win();
  await ada.prize.getByText(consent).waitFor();
  assert.deepEqual(await violations(ada.page), []);
  for (let tabs = 0; !(await isFocused(field)); tabs++) {
    assert.ok(tabs < 3, 'Tab leads to the field.');
    await keyboard.press('Tab');
  }
  await keyboard.type('wasd ruzhp');
  for (const key of ['ArrowLeft', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await ada.says('Please check your e-mail address.');
  assert.deepEqual([await stateOf(ada.game), ada.claims()], [won, 1]);

  await field.fill('ada@nowhere');
  const [refused] = await Promise.all([ada.page.waitForResponse(CLAIMS), keyboard.press('Enter')]);
  assert.equal(refused.status(), 422);
  await ada.says('Please check your e-mail address.');
  assert.deepEqual([await field.inputValue(), await isFocused(field)], ['ada@nowhere', true]);

  await server.change({ consent: 'Other words.' });
  await field.fill('ada@example.com');
  await keyboard.press('Enter');
  await ada.says('The terms have changed.');
  await ada.prize.getByText('Other words.').waitFor();
  assert.deepEqual(await given(server), []);
  await part(ada.prize, 'submit').press('Enter');
  assert.equal(await ada.code(), 'A1');
  assert.equal(await isFocused(button(ada.prize, 'Copy')), true);
  assert.deepEqual(await given(server), [['A1', 'ada@example.com']]);
  assert.doesNotMatch(await ada.stored(), /ada@/);
  assert.deepEqual([await stateOf(ada.game), ada.errors], [won, []]);
});

test('each refusal has its words, and the win is kept through them all', async () => {
  const dates = { from: '2027-04-01 09:00', until: '2027-04-30', timezone: 'UTC' };
  const server = await serveShop({ codes: 'A1', ...dates }, ['--max-claims', '1']);
  const ada = await shopOf(server, { locale: 'en-US', timezoneId: 'Asia/Tokyo' });
  const retry = async (words) => (await button(ada.prize, 'Try again').click(), ada.says(words));
  server.time = '2027-03-30T12:00Z';
  await ada.win();
  await ada.says(/opens Apr 1, 2027.*6:00\sPM/);
  server.time = '2027-05-01T12:00Z';
  await retry('this offer has ended');

  server.time = '2027-04-02T12:00Z';
  const bo = await shopOf(server);
  await bo.win();
  assert.equal(await bo.code(), 'A1');
  await retry('all the codes are gone');
  await server.change({ codes: 'B2' });
  await retry('Too many codes went to your network');
  assert.deepEqual(
    complaints(ada).filter((text) => !text.startsWith('Failed to load')),
    [],
  );

  await server.change({ options: { ...EASY, goal: '32' } });
  await retry('does not count for the prize');
  await ada.says('made for a game with another goal');
  assert.match(complaints(ada).at(-1), /another goal/);

  await server.change({ options: EASY });
  server.time = '2027-04-04T12:00Z';
  await ada.page.reload();
  assert.equal(await ada.code(), 'B2');
});

test('a game that has won someone else a code is taken, and the next win is not', async () => {
  const server = await serveShop({ options: { goal: '64' } });
  const copied = playOn(createGame('game-2048', { goal: 64, seed: 'copied' }), 1);
  assert.equal((await claim(server, 'Bo', { recording: copied.recording })).code, 'A1');
  const ada = await openShop(gameWith(prizeOf(server), { goal: 64 }));
  const win = () =>
    ada.game.evaluate((game) => {
      game.restart();
      for (let turn = 0; game.state.status !== 'won'; turn++) {
        if (game.state.status === 'lost') game.restart();
        game.input(['left', 'down', 'right', 'up'][turn % 4]);
      }
    });
  const postData = { prize: 'spring', recording: copied.recording };
  await ada.page.route(CLAIMS, (route) => route.continue({ postData }), { times: 1 });
  await win();
  await ada.says('has already won a code');
  await win();
  assert.equal(await ada.code(), 'B2');
});

test('another name is another prize, and one that is missing says so in the page’s language', async () => {
  const server = await serveShop();
  const path = '/shop.html';
  const spring = await shopOf(server, { path });
  await spring.win();
  await spring.reopen();
  assert.equal(await spring.code(), 'A1');
  await spring.page.close();

  const html = `<div lang="de">${gameWith(prizeOf(server, { name: 'summer' }))}</div>`;
  const summer = await openShop(`<script src="/locales/de.js"></script>${html}`, {
    path,
    context: spring.context,
  });
  assert.deepEqual([await part(summer.game, 'prize').count(), summer.claims()], [0, 0]);
  await summer.win();
  await summer.says('Dieser Preis ist leider nicht verfügbar.');
  await summer.says('There is no prize "summer".');
  await server.owner.ask('prizes', 'POST', {
    name: 'summer',
    game: 'game-2048',
    options: EASY,
    code: 'SUN',
  });
  await button(summer.prize, 'Erneut versuchen').click();
  assert.equal(await summer.code(), 'SUN');
});

test('a pack’s prize is for its last level, and waits until every level is won', async () => {
  const server = await serveShop();
  const first = gameWith('', { position: '2 2/. .', goal: 4 });
  const ada = await openShop(
    `<arcade-levels unlocked>${first}${gameWith()}${prizeOf(server, { slot: 'done' })}</arcade-levels>`,
    { scripts: LOADER },
  );
  const levels = ada.page.locator('arcade-levels [part~=level]');
  await levels.last().click();
  assert.equal((await press(ada.page.locator('game-2048').last(), 'left')).status, 'won');
  await levels.first().click();
  assert.deepEqual([ada.claims(), await ada.prize.isVisible()], [0, false]);
  await ada.win();
  assert.equal(await ada.code(), 'A1');
  await ada.page.reload();
  assert.deepEqual([await ada.code(), ada.claims(), complaints(ada)], ['A1', 1, []]);
});

test('with the loader, a win that comes before the prize’s script still gets its code', async () => {
  const server = await serveShop();
  const ada = await openShop('', { scripts: '' });
  const release = await hold(ada.page, 'arcade-prize.js');
  await ada.page.addScriptTag({ url: '/arcade-loader.js' });
  const html = gameWith(prizeOf(server));
  await ada.page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), html);
  await part(ada.game, 'board').waitFor();
  assert.equal((await ada.win()).status, 'won');
  release();
  assert.deepEqual([await ada.code(), complaints(ada)], ['A1', []]);
});

test('with storage blocked the code is shown, and the bot’s win asks for none', async () => {
  const server = await serveShop();
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  const ada = await shopOf(server, { beforeLoad: (page) => page.addInitScript(block) });
  await ada.game.evaluate(async (game) => {
    game.autoplay = true;
    game.start();
    await new Promise((resolve) => game.addEventListener('game-win', resolve));
    game.autoplay = false;
    game.restart();
  });
  assert.equal(ada.claims(), 0);
  await ada.win();
  assert.deepEqual([await ada.code(), ada.claims(), ada.errors], ['A1', 1, []]);
});

test('it names what the page got wrong, and asks for nothing', async () => {
  const server = await serveShop();
  const ada = await openShop(gameWith(prizeOf(server, { name: '' })));
  await ada.win();
  await ada.says('It needs name');
  await ada.prize.evaluate((prize) => {
    prize.name = 'spring';
    document.body.append(Object.assign(prize, { hidden: false }));
  });
  await until(async () => (await textOf(part(ada.prize, 'status'))).includes('belongs in a game'));
  assert.deepEqual([ada.claims(), ada.errors], [0, []]);
});

test('the iframe page gets a code from the real server, for an e-mail address', async () => {
  const server = await serveShop({ email: true, consent: 'Send me news.' });
  const query = new URLSearchParams({ game: 'game-2048', ...EASY, prize: 'spring' });
  const { page, errors } = await visit(
    `${blog.origin}/embed.html?${query}&prize-src=${server.address}`,
  );
  await press(page.locator('game-2048'), 'left');
  await page.getByText('Send me news.').waitFor();
  await page.locator('[part~=email]').fill('ada@example.com');
  await page.keyboard.press('Enter');
  assert.equal(await page.locator('[part~=code]:visible').innerText(), 'A1');
  assert.deepEqual([await given(server), errors], [[['A1', 'ada@example.com']], []]);
});
