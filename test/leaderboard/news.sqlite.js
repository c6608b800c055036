// What the element tells a visitor must be true, and nothing may go unsaid.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { part } from '../host-pages/games.js';
import { WITH_CLOCK } from '../host-pages/probe.js';
import { attributes, boardOf, openBlog, PUZZLE, serveBlog } from './browser.js';
import { visitor } from './support.js';

const POSTS = '**/v1/scores';
const pageOf = (server, terms, more) =>
  `<game-2048 ${attributes({ ...PUZZLE, ...terms })}></game-2048>${boardOf(server, more)}`;
const at = (time) => ({ beforeLoad: (page) => page.clock.setFixedTime(time) });

function solved(seed) {
  const game = createGame('game-2048', { ...PUZZLE, seed });
  game.input('up');
  return game;
}

async function enter(blog) {
  await blog.play('up');
  await blog.sign('Ada');
}

test('a double click does not answer the question that its first half brings up', async () => {
  const ada = await openBlog(await serveBlog());
  await enter(ada);
  await ada.rows(1);
  await ada.board.getByRole('button', { name: 'Ada', exact: true }).click();
  await ada.board.getByRole('button', { name: 'Remove my scores' }).click();
  await part(ada.board, 'submit').hover();
  await ada.page.mouse.down({ clickCount: 2 });
  await ada.page.mouse.up({ clickCount: 2 });
  await ada.board.getByRole('button', { name: 'Cancel' }).click();
  assert.ok(!ada.asked().includes('/v1/player'));
});

test('a puzzle that is solved alike on another day is on that day’s tab too', async () => {
  const server = await serveBlog();
  const ada = await openBlog(server, pageOf(server, { seed: 'cup' }, 'period="day"'));
  await enter(ada);
  await ada.rows(1);
  server.time = '2099-01-01';
  await ada.page.reload();
  await ada.says('No scores yet');
  await ada.play('up');
  assert.deepEqual(await ada.rows(1), ['1 Ada You 32']);
});

test('a kept score that is refused on another page is told of on its own, and stays a result', async () => {
  const server = await serveBlog();
  const terms = { seed: 'cup', attempts: 1 };
  const first = await openBlog(server, pageOf(server, terms));
  await first.page.route(POSTS, (route) => route.abort());
  await enter(first);
  await first.says('is kept');
  await first.page.close();
  const other = await openBlog(server, undefined, {
    context: first.context,
    beforeLoad: (page) =>
      page.route(POSTS, (route) =>
        route.continue({ postData: { ...route.request().postDataJSON(), recording: 'cut' } }),
      ),
  });
  const { page } = other;
  await page.waitForFunction(() => !Object.keys(localStorage).join().includes('unsent'));
  assert.equal(await part(other.board, 'status').count(), 0);
  await page.goto(first.url);
  await other.says('This is not a recording. It is still under Best scores.');
  await part(other.game, 'listing').getByText('This is not a recording.').waitFor();
  assert.equal(await other.game.evaluate(({ results }) => results[0].score), 32);
});

test('another tab sends the score of one that was closed', async () => {
  const server = await serveBlog();
  const staying = await openBlog(server, undefined, WITH_CLOCK);
  await staying.says('No scores yet');
  const closing = await openBlog(server, undefined, { context: staying.context });
  await closing.page.route(POSTS, (route) => route.abort());
  await enter(closing);
  await closing.says('is kept');
  await closing.page.close();
  await staying.says('Sending');
  await staying.page.clock.fastForward(30_000);
  assert.deepEqual(await staying.rows(1), ['1 Ada You 32']);
});

test('a post that stalls holds up no tab, and is not sent again for each', async () => {
  const server = await serveBlog();
  const ada = await openBlog(server);
  const stalled = [];
  await ada.page.route(POSTS, (route) => stalled.push(route));
  await enter(ada);
  for (const name of ['Today', 'This week']) {
    await ada.board.getByRole('button', { name }).click();
    await ada.says('No scores yet');
  }
  await stalled[0].continue();
  assert.deepEqual([await ada.rows(1), stalled.length], [['1 Ada You 32'], 1]);
});

test('a game that midnight caught is placed on its own day, and that is said only on its list', async () => {
  const server = await serveBlog();
  const ada = await openBlog(
    server,
    pageOf(server, { seed: 'daily' }, 'period="day"'),
    at('2027-03-30T23:59Z'),
  );
  server.time = '2027-03-31T00:05Z';
  await enter(ada);
  await ada.says('Mar 30, 2027 · Your place: 1.');
  await ada.board.evaluate((board) => (board.board = 'another'));
  await part(ada.board, 'status').waitFor({ state: 'detached' });
});

test('beating an earlier day’s run is said not to count, and a closed day asks for no name', async () => {
  const server = await serveBlog();
  server.time = '2027-03-29T12:00Z';
  await visitor(server, 'Bo').post(solved('2027-03-29'), { seed: 'daily' });
  const ada = await openBlog(
    server,
    pageOf(server, { seed: 'daily' }, 'period="all"'),
    at('2027-03-30T12:00Z'),
  );
  await part(ada.board, 'watch').click();
  await ada.game.getByText('Score 32').first().waitFor();
  await ada.game.getByRole('button', { name: 'Beat this run' }).first().click();
  await ada.play('left');
  await ada.says('Not entered: this list is for a different game.');

  await ada.page.reload();
  await ada.play('up');
  await ada.says('Add your score of 32?');
  await ada.page.clock.setFixedTime((server.time = '2027-03-31T00:50Z'));
  await ada.page.reload();
  await ada.says('Add your score of 32?');
  await ada.page.clock.setFixedTime((server.time = '2027-03-31T08:00Z'));
  await ada.page.reload();
  await ada.rows(1);
  assert.equal(await part(ada.board, 'name').count(), 0);

  // Nor is it sent, to be refused, when a name is given for today's.
  await ada.play('left');
  await ada.sign('Ada');
  await ada.says('Your best: 8.');
  assert.equal(ada.asked().filter((path) => path === '/v1/scores').length, 1);
});
