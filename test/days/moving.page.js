import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { readJson } from '../../scripts/project.js';
import { at, cardOf, violations } from '../challenges/support.js';
import { button, complaints, part, until } from '../host-pages/games.js';
import { open, server, startServer, visit } from '../support/page.js';
import {
  daysIn,
  dialogOf,
  openTrophy,
  puzzle,
  returnAt,
  SCRIPTS,
  shownIn,
  statsOf,
  win,
} from './support.js';

const days = [1, 2, 3, 4].map((day) =>
  puzzle('game-2048', day, `date="2027-03-0${day}" series="Ours" attempts="1"`),
);
const SITE = `<!doctype html><html lang="en"><title>Games</title>${SCRIPTS}<main>
  <arcade-levels>${days.join('')}</arcade-levels>
  ${puzzle('threes-1536', 1, 'id="shop" win-text="TEA10"')}</main>`;
const url = server.add('/games.html', SITE);
const PLAYER = 'arcade-elements:player:https://scores.example';

const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
const dataOf = async (page, key) => JSON.parse((await storageOf(page))[key].replace(/^.*?\{/, '{'));

async function linkFrom(game) {
  await button(await openTrophy(game), 'Move my progress').click();
  const link = await game.getByRole('textbox', { name: 'Move my progress' }).inputValue();
  assert.match(await dialogOf(game), /do not share it/);
  await button(game, 'Close').click();
  return link;
}

async function take(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
  await button(page, 'Add it').click();
  await page.getByText('Your progress is here.').waitFor();
  await button(page, 'Close').click();
  assert.equal(page.url(), link.split('#')[0]);
}

/** A browser that has won the puzzles of some days. */
async function browserWith(played, options) {
  const opened = await visit(url, at('2027-03-01T12:00Z', options));
  for (const day of played) {
    await returnAt(opened.page, `2027-03-0${day}T12:00Z`);
    await win(shownIn(opened.page));
  }
  await returnAt(opened.page, '2027-03-04T13:00Z');
  return opened;
}

async function sign(page, player) {
  const { checksum } = await import('../../components/core/hash.js');
  const body = `1.${JSON.stringify(player)}`;
  await page.evaluate(
    ([key, text]) => (localStorage[key] = text),
    [PLAYER, `1.${checksum(body)}.${body}`],
  );
}

test('two browsers that both have history end up alike, in both directions, twice', async () => {
  const [laptop, phone] = [await browserWith([1, 2, 4]), await browserWith([3], { touch: true })];
  await win(laptop.page.locator('#shop'));
  await sign(laptop.page, { token: 'a'.repeat(40), name: 'Ada' });
  const whole = { played: 4, won: 4, best: 64, streak: 4, longestStreak: 4 };

  for (let round = 0; round < 2; round++) {
    for (const [from, to] of [
      [laptop, phone],
      [phone, laptop],
    ]) {
      await take(to.page, await linkFrom(shownIn(from.page)));
      // All of it shows with no reload, and today's one attempt is used.
      assert.deepEqual(await statsOf(shownIn(to.page)), whole);
      assert.equal((await daysIn(to.page)).filter((day) => day.endsWith(', won')).length, 4);
      assert.match(await cardOf(shownIn(to.page)), /Score 64/);
      assert.deepEqual(await dataOf(to.page, PLAYER), { token: 'a'.repeat(40), name: 'Ada' });
    }
  }
  await part(phone.page.locator('#shop'), 'prize').click();
  await phone.page.getByText('TEA10', { exact: true }).waitFor();
  // The laptop still has its recordings, and a reload asks nothing again.
  await laptop.page.reload();
  const recorded = await shownIn(laptop.page).evaluate(({ results }) =>
    results.map(({ recording }) => !!recording),
  );
  assert.deepEqual(recorded, [true, false, true, true]);
  assert.equal(await laptop.page.getByRole('dialog').count(), 0);
  assert.deepEqual([laptop, phone].flatMap(complaints), []);
});

test('a link asks first, once on a page, and one that is cut or altered changes nothing', async () => {
  const [from, { page }] = [await browserWith([1, 2]), await browserWith([3])];
  await sign(from.page, { token: 'a'.repeat(40), name: 'Ada' });
  await sign(page, { token: 'b'.repeat(40) });
  const link = await linkFrom(shownIn(from.page));
  const before = await storageOf(page);
  const middle = link.length - 60;
  const altered =
    link.slice(0, middle) + (link[middle] === 'A' ? 'B' : 'A') + link.slice(middle + 1);

  for (const broken of [link.slice(0, -3), link.slice(0, middle), altered]) {
    await page.goto(broken);
    await page.getByText('This link is cut or altered. Nothing has changed.').waitFor();
    await button(page, 'Close').click();
  }
  await page.goto(link);
  await button(page, 'Cancel').click();
  assert.equal(await page.getByRole('dialog').count(), 0);
  assert.deepEqual(await storageOf(page), before);

  // It can be pasted too, as a mail program leaves it. A browser's own player stays.
  const game = shownIn(page);
  await button(await openTrophy(game), 'Move my progress').click();
  const field = game.getByLabel('Or paste your link here');
  await field.waitFor();
  await page.clock.resume();
  assert.deepEqual(await violations(page), []);
  await field.fill(` <${link.slice(0, middle)} ${link.slice(middle)}>.`);
  await button(page, 'Add it').click();
  assert.equal((await statsOf(game)).played, 3);
  assert.deepEqual(await dataOf(page, PLAYER), { token: 'b'.repeat(40) });
});

test('with share-url it leads to a new domain, where the loader fetches a game that is far down', async () => {
  const moved = await startServer();
  after(moved.close);
  const daily = (more) => puzzle('game-2048', 1, `seed="daily" ${more}`);
  const address = moved.add(
    '/play.html',
    `<!doctype html><script src="/arcade-loader.js"></script><div style="height:4000px"></div>${daily('')}`,
  );
  const { page } = await open(SCRIPTS + daily(`share-url="${address}"`), at('2027-03-01T12:00Z'));
  const game = page.locator('game-2048');
  await win(game);
  await take(page, await linkFrom(game));
  assert.equal(new URL(page.url()).origin, moved.origin);
  assert.equal((await statsOf(game)).streak, 1);
});

test('what the last release stored moves too, though no game has been finished since', async () => {
  const { time, path, markup, storage, games } = readJson(
    'test/fixtures/second-release/browser.json',
  );
  const address = server.add(path, `<!doctype html>${SCRIPTS}${markup}`);
  const beforeLoad = (page) => page.clock.setFixedTime(time);
  const [from, to] = [await open('', { beforeLoad }), await open('', { beforeLoad })];
  await from.page.evaluate(
    (all) =>
      Object.entries(all).forEach(
        ([key, text]) => (localStorage[key.replace('ORIGIN', origin)] = text),
      ),
    storage,
  );
  await from.page.goto(address);
  await until(() => from.page.locator('#daily').evaluate(({ hasUpdated }) => hasUpdated));
  await take(to.page, await linkFrom(from.page.locator('#daily')));
  for (const id of Object.keys(games)) {
    assert.deepEqual(await statsOf(to.page.locator(`#${id}`)), games[id].stats, id);
  }
});
