import assert from 'node:assert/strict';
import { test } from 'node:test';
import { puzzle, shownIn, win } from '../days/support.js';
import { button } from '../host-pages/games.js';
import { boardOf, openBlog, serveBlog } from './browser.js';

test('each puzzle of a series has its own list, and a late game is on none', async () => {
  const server = await serveBlog();
  const days = [1, 2, 3].map((day) =>
    puzzle('game-2048', day, `date="2027-03-0${day}" series="Ours"`),
  );
  const pack = `<script src="/arcade-levels.js"></script><arcade-levels>${days.join('')}</arcade-levels>`;
  const ada = await openBlog(server, pack + boardOf(server), {
    beforeLoad: (page) => page.clock.setFixedTime('2027-03-02T12:00Z'),
  });
  const { page } = ada;
  await win(shownIn(page));
  await ada.sign('Ada');
  assert.deepEqual(await ada.rows(1), ['1 Ada You 16']);

  await page.clock.setFixedTime('2027-03-03T12:00Z');
  await page.reload();
  await ada.says('No scores yet');
  await win(shownIn(page));
  assert.deepEqual(await ada.rows(1), ['1 Ada You 32']);

  await button(page, 'Mon 1, March 2027').click();
  await win(shownIn(page));
  await ada.says('Not entered: this game has closed.');
  await ada.says('No scores yet');
  await button(page, 'Tue 2, March 2027, won').click();
  assert.deepEqual(await ada.rows(1), ['1 Ada You 16']);
  assert.equal(ada.asked().filter((path) => path === '/v1/scores').length, 2);
});
