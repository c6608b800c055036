import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { root } from '../../scripts/project.js';
import { visit } from '../support/page.js';

/** Runs the example's server until the test ends, and gives its address. */
async function startExample(t) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-scores-'));
  const server = spawn(
    process.execPath,
    ['--import=tsx', '--import=./test/examples/from-sources.js', 'examples/high-scores/server.js'],
    {
      cwd: root,
      env: { ...process.env, PORT: '0', SCORES_FILE: join(folder, 'scores.json') },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  t.after(() => {
    server.kill();
    rmSync(folder, { recursive: true });
  });
  const [address] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  assert.match(`${address}`, /^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  return `${address}`.trim();
}

test("a finished game reaches another visitor's list, and a shared one is not posted", async (t) => {
  const address = await startExample(t);
  const { page, errors } = await visit(address);
  await page.getByLabel('Your name').fill('<b>Ada</b>');
  const game = page.locator('game-2048');
  const score = await game.evaluate((element) => {
    element.seed = 'example';
    while (['up', 'right', 'down', 'left'].some((way) => element.input(way)));
    return element.state.score;
  });
  const line = `<b>Ada</b>: ${score}`;
  assert.equal(await page.locator('#scores li').textContent(), line);

  const shared = createGame('game-2048', { position: '8 16/. 32' });
  shared.input('down');
  const other = await visit(`${address}#arcade=${shared.recording}`);
  assert.equal(await other.page.locator('#scores li').textContent(), line);
  const seen = await other.page.locator('game-2048').evaluate(
    (element) =>
      new Promise((resolve) => {
        let posts = 0;
        window.fetch = async () => posts++;
        element.addEventListener('game-over', ({ detail }) => resolve([detail.source, posts]));
        element.start();
      }),
  );
  assert.deepEqual(seen, ['replay', 0]);
  assert.deepEqual([...errors, ...other.errors], []);
});
