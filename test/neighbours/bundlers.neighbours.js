import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fromRoot, languages, tags } from '../../scripts/project.js';
import { allGames, assertAllPlay, complaints, part } from '../host-pages/games.js';
import { dist, open, server } from '../support/page.js';

const modules = join(dist, 'npm');

test('the npm modules are ASCII', () => {
  const files = readdirSync(modules, { recursive: true }).filter((file) => file.endsWith('.js'));
  assert.ok(files.includes('index.js'));
  const holdsMore = (file) => readFileSync(join(modules, file)).some((byte) => byte > 127);
  assert.deepEqual(files.filter(holdsMore), []);
});

test('an esbuild bundle of the npm entry runs on a Latin-1 page', async () => {
  const { outputFiles } = await build({
    stdin: { contents: 'import "./index.js"; import "./locales/ja.js";', resolveDir: modules },
    nodePaths: [fromRoot('node_modules')],
    bundle: true,
    write: false,
  });
  server.add('/bundle.js', outputFiles[0].contents);
  const visit = await open(
    `<script src="/bundle.js"></script>${allGames()}
    <game-2048 id="japanese" lang="ja" size="3&times;5"></game-2048>`,
    { headers: { 'content-type': 'text/html; charset=iso-8859-1' } },
  );
  const { page } = visit;
  assert.equal(await page.evaluate(() => document.characterSet), 'windows-1252');
  assert.deepEqual(complaints(visit), []);
  const japanese = page.locator('#japanese');
  assert.equal(await japanese.evaluate(({ options }) => options.size), '3x5');
  assert.equal((await part(japanese, 'start').textContent()).trim(), 'スタート');
  await japanese.evaluate((element) => element.remove());
  await assertAllPlay(page);
});

function importAsBrowser(entries) {
  const urls = entries.map((entry) => pathToFileURL(join(modules, `${entry}.js`)));
  const script = urls.map((url) => `import ${JSON.stringify(url)};`).join('');
  const flags = ['--conditions=browser', '--input-type=module', '--eval', script];
  return spawnSync(process.execPath, flags, { encoding: 'utf8' });
}

test('with the browser condition and no DOM, the engine and the languages import', () => {
  const locales = languages.map((language) => `locales/${language}`);
  const { status, stderr } = importAsBrowser(['engine', ...locales]);
  assert.equal(status, 0, stderr);
});

test('with the browser condition and no DOM, Lit stops the elements as the manual says', () => {
  const message = 'HTMLElement is not defined';
  assert.ok(readFileSync(fromRoot('docs/npm.md'), 'utf8').includes(message));
  for (const entry of ['index', ...tags]) {
    assert.match(importAsBrowser([entry]).stderr, RegExp(`${message}\\s+at .*/reactive-element/`));
  }
});
