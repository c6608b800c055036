import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { printed } from '../docs/printed.js';
import { complaints, part } from '../host-pages/games.js';
import { cellOf } from '../kit/minesweeper.js';
import { visit } from '../support/page.js';
import { installApp, pack } from './consumer.js';
import { assertPlays } from './play.js';

/** Renders one of the application's pages on a server, and opens that. */
async function openRendered(site, name, t) {
  const rendered = site.node(`${name}/server.js`);
  const server = await site.serve(name, t);
  const shell = readFileSync(join(site.folder, name, 'dist/index.html'), 'utf8');
  const html = shell.replace('<div id="app">', `$&${rendered}`);
  return { rendered, ...(await visit(server.add('/index.html', html))) };
}

for (const [version, types] of [
  ['18.3.1', '18.3.33'],
  ['19.3.1', '19.3.4'],
]) {
  test(`React ${version} has the right games before it hydrates, and hears them with no second render`, async (t) => {
    const site = installApp(
      pack().tarball,
      `react@${version}`,
      `react-dom@${version}`,
      `@types/react@${types}`,
    );
    site.write('react/manual.tsx', printed('docs/npm.md', '<Game2048'));
    for (const name of ['rules', 'game'])
      site.write(`react/${name}.ts`, printed('docs/add-a-game.md', `// src/${name}.ts`));
    assert.equal(site.typeCheck('react/app.tsx', '--jsx', 'react-jsx', '--module', 'nodenext'), '');

    const visitor = await openRendered(site, 'react', t);
    const { page, rendered } = visitor;
    assert.match(rendered, /<game-2048 [^>]*goal="16" save="off">Turn on JavaScript/);
    assert.match(rendered, /<snake-game class="wide" size="12" /);
    const games = () =>
      page
        .locator('game-2048, snake-game, threes-1536, lights-out')
        .evaluateAll((all) => all.map(({ options, recording }) => ({ options, recording })));
    const before = await games();
    await page.evaluate(() => void window.hydrate());
    await page.waitForFunction('snake.current');
    assert.deepEqual(await games(), before);

    await part(page.locator('snake-game'), 'start').click();
    await page.evaluate('snake.current.restart()');
    await part(page.locator('threes-1536'), 'start').click();
    await page.keyboard.press('ArrowLeft');
    await cellOf(page.locator('lights-out'), 0).click();
    await page.waitForFunction('heard.includes(9)');
    assert.deepEqual((await page.evaluate('heard')).slice(0, 3), [[12, 'wrap'], 1, 9]);

    await assertPlays(visitor);
    await page.locator('output', { hasText: '16' }).waitFor();
    const stored = await page.evaluate(() => Object.keys(localStorage).join());
    assert.deepEqual([/threes-1536/.test(stored), /game-2048/.test(stored)], [true, false]);

    await page.getByText('Smaller').click();
    await part(page.locator('snake-game'), 'start').click();
    assert.deepEqual((await page.evaluate('heard')).at(-1), [8, 'solid']);
    assert.deepEqual(complaints(visitor), []);
  });
}

test('Vue renders it on a server and hydrates it with no warning, and runs the manual’s component', async (t) => {
  const site = installApp(pack().tarball, 'vue@3.5.48');
  const visitor = await openRendered(site, 'vue', t);
  assert.match(visitor.rendered, /<game-2048 [^>]*goal="16"[^>]*>Turn on JavaScript/);
  await visitor.page.waitForFunction(() => document.querySelector('game-2048').theme === 'dark');
  await assertPlays(visitor);
  await visitor.page.locator('#app output', { hasText: '16' }).first().waitFor();

  site.write('vue/Game.vue', printed('docs/npm.md', '<script setup>'));
  site.write('vue/app.js', site.node('vue/compile.js', 'vue/Game.vue'));
  const { page } = await visit((await site.serve('vue', t)).origin);
  const game = page.locator('game-2048');
  await game.evaluate((element) => {
    for (let move = 0; !element.state.score; move++)
      element.input(['left', 'down', 'right'][move % 3]);
  });
  assert.equal(await game.evaluate(({ state }) => state.board.length), 5);
  await page.locator('output', { hasText: /^[1-9]/ }).waitFor();
});
