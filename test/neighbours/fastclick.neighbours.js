import assert from 'node:assert/strict';
import { test } from 'node:test';
import { markup, part, SCRIPT, until, untilStatus } from '../host-pages/games.js';
import { open } from '../support/page.js';
import { testControls } from './controls.js';
import { library } from './libraries.js';

/** FastClick stands down in most other browsers. */
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';

const FASTCLICK = `${library('fastclick/lib/fastclick.js')}
  <script>FastClick.attach(document.body)</script>`;

const openPhone = (html, options) =>
  open(SCRIPT + FASTCLICK + html, { touch: true, userAgent: IPHONE, ...options });

testControls('under FastClick', openPhone, { cases: ['2048', 'snake', 'runner', 'grab'] });

// FastClick then cancels the next real click, as it captures, unless it hears another touch first.
test('a game takes a tap after FastClick has sent one to the page', async () => {
  const { page, touch } = await openPhone(
    `<h2 onclick="window.resent = event.forwardedTouchEvent">Play</h2>${markup('game-2048')}`,
  );
  const game = page.locator('game-2048');
  await touch.tap(page.getByRole('heading', { name: 'Play' }));
  await until(() => page.evaluate(() => 'resent' in window));
  assert.equal(await page.evaluate('resent'), true);
  await touch.tap(part(game, 'start'));
  await untilStatus(game, 'playing');
});
