// A blog on one origin, whose leaderboard's server is on another.
import { press } from '../challenges/support.js';
import { open, server as blog } from '../support/page.js';
import { serve } from './support.js';

export const SCRIPTS =
  '<script src="/arcade.js"></script><script src="/arcade-leaderboard.js"></script>';

/** One move left ends it with a score of 8, and one move up with 32. */
export const PUZZLE = { position: '4 4 16/. . 16/. . .', moves: 1 };

export const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

export const serveBlog = (flags = [], database) =>
  serve(['--origin', blog.origin, ...flags], database);

export const boardOf = ({ address }, more = '') =>
  `<arcade-leaderboard src="${address}" ${more}></arcade-leaderboard>`;

/** Opens a page, and keeps the `leaderboard-entry` events and the requests to the server. */
export async function openBlog(
  server,
  html = `<game-2048 ${attributes(PUZZLE)}></game-2048>${boardOf(server)}`,
  options,
) {
  const listen = `<script>entries = []; addEventListener('leaderboard-entry', (event) => entries.push(event.detail))</script>`;
  const opened = await open(`${listen}${SCRIPTS}<main><h1>Post</h1>${html}</main>`, options);
  const { page } = opened;
  const game = page.locator('game-2048, snake-game').first();
  const board = page.locator('arcade-leaderboard').first();
  return {
    ...opened,
    game,
    board,
    play: (moves) => press(game, moves),
    says: (words) => board.getByText(words).last().waitFor(),
    entries: () => page.evaluate('entries'),
    asked: () =>
      opened.requests
        .filter((url) => url.startsWith(server.address))
        .map((url) => new URL(url).pathname),
    async sign(name) {
      await board.locator('[part~=name]').fill(name);
      await page.keyboard.press('Enter');
    },
    /** Waits for so many rows, and gives their text. */
    async rows(count) {
      const rows = board.locator('[part~=row]');
      await rows.nth(count - 1).waitFor();
      await rows.nth(count).waitFor({ state: 'detached' });
      return (await rows.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
    },
  };
}
