import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/project.js';
import { dist, open, server } from '../support/page.js';
import { GAP } from './support.js';

const manual = readFileSync(fromRoot('docs/embedding.md'), 'utf8');
const [oneTag, atOnce] = [...manual.matchAll(/```html\n([^`]*arcade-loader[^]*?)```/g)].map(
  ([, html]) => html,
);

for (const file of ['arcade-loader.js', 'snake-game.js', 'game-2048.js', 'locales/de.js'])
  server.add(`/games/${file}`, readFileSync(join(dist, file)));

test("the manual's one tag gives a game in German", async () => {
  const { page, messages } = await open(oneTag);
  await page.locator('snake-game [part~=frame][lang=de]').waitFor();
  assert.deepEqual(messages, []);
});

test("the manual's script reads a game that is far away, and leaves it ready", async () => {
  const { page } = await open(GAP + atOnce);
  await page.waitForFunction(() => document.title === 'Score: 0');
  assert.equal(await page.locator('game-2048').evaluate(({ state }) => state.status), 'ready');
});
