import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fromRoot, languages, tags } from '../../scripts/project.js';
import { startServer, visit } from '../support/page.js';
import { installApp, pack } from './consumer.js';
import { assertPlays } from './play.js';

const { tarball, paths } = pack();
const app = installApp(tarball);
const installed = join(app.folder, 'node_modules/arcade-elements');
const readInstalled = (path) => readFileSync(join(installed, path), 'utf8');

test('the tarball holds built files and notices, and no sources', () => {
  const outsideDist = paths.filter((path) => !path.startsWith('dist/'));
  assert.deepEqual(outsideDist.sort(), ['LICENSE', 'README.md', 'package.json']);
  assert.match(readInstalled('dist/THIRD-PARTY-NOTICES.txt'), /Google LLC[^]*hammerjs/);
  assert.match(readInstalled('dist/arcade.js'), /^\/\*! .*Lit.*Hammer/);
});

test('the manifest lists every element, in a module that is in the package', () => {
  const { modules } = JSON.parse(
    readInstalled(JSON.parse(readInstalled('package.json')).customElements),
  );
  assert.deepEqual(
    modules.flatMap(({ declarations }) => declarations.map(({ tagName }) => tagName)),
    [
      'game-2048',
      'snake-game',
      'south-park-run',
      'threes-1536',
      'arcade-levels',
      'arcade-leaderboard',
    ],
  );
  for (const { path } of modules) assert.ok(paths.includes(path), path);
});

test('every entry imports on a server, where the engine checks a score', () => {
  const names = [
    ...tags,
    'arcade-levels',
    'arcade-leaderboard',
    ...languages.map((language) => `locales/${language}`),
  ];
  const entries = ['arcade-elements', ...names.map((name) => `arcade-elements/${name}`)];
  assert.equal(app.node('server.js', ...entries), '16\n');
});

for (const [module, resolution] of [
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
]) {
  test(`its types hold under strict ${resolution} resolution`, () => {
    const tsc = [fromRoot('node_modules/typescript/bin/tsc'), 'typed.ts', '--strict', '--noEmit'];
    assert.equal(app.node(...tsc, '--module', module, '--moduleResolution', resolution), '');
  });
}

test('bundled by an application, every game plays, in the imported language', async (t) => {
  const visitor = await visit((await app.serve('plain', t)).origin);
  const start = (tag) => visitor.page.locator(tag).locator('[part~=start]');
  assert.notEqual(await start('snake-game').innerText(), await start('threes-1536').innerText());
  for (const tag of tags.filter((each) => each !== 'game-2048')) {
    await start(tag).click();
    assert.equal(await visitor.page.locator(tag).evaluate(({ state }) => state.status), 'playing');
  }
  await assertPlays(visitor);
  assert.equal(await visitor.page.evaluate(() => 'Hammer' in window), false);
});

test('an application overrides text, and keeps its own Hammer', async (t) => {
  const visitor = await visit((await app.serve('own-text', t)).origin, {
    beforeLoad: (page) => page.addInitScript(() => (window.Hammer = 'the page’s own')),
  });
  const { page } = visitor;
  assert.equal(await page.locator('[part~=start]').innerText(), 'Los!');
  assert.match(await page.locator('[part~=score]').textContent(), /Punkte/);
  await assertPlays(visitor);
  assert.equal(await page.evaluate(() => window.Hammer), 'the page’s own');
});

for (const file of ['arcade.js', 'arcade-loader.js']) {
  test(`${file} in the package plays with no bundler`, async (t) => {
    const server = await startServer(installed);
    t.after(() => server.close());
    const html = readFileSync(join(app.folder, 'plain/index.html'), 'utf8');
    // The loader cannot be a module, which has no way to its own address.
    const script = `${file === 'arcade.js' ? 'type="module"' : 'defer'} src="dist/${file}"`;
    const page = html.replace('type="module" src="./main.js"', script);
    await assertPlays(await visit(server.add('/index.html', page)));
  });
}

const FRAMEWORKS = { react: ['react@19.3.1', 'react-dom@19.3.1'], vue: ['vue@3.5.48'] };

for (const [name, packages] of Object.entries(FRAMEWORKS)) {
  test(`${name} renders it on a server and hydrates it with no warning`, async (t) => {
    const site = installApp(tarball, ...packages);
    const rendered = site.node(`${name}/server.js`);
    assert.match(rendered, /<game-2048 [^>]*goal="16"[^>]*>Turn on JavaScript/);

    const server = await site.serve(name, t);
    const shell = readFileSync(join(site.folder, name, 'dist/index.html'), 'utf8');
    const html = shell.replace('<div id="app">', `$&${rendered}`);
    const visitor = await visit(server.add('/index.html', html));
    await visitor.page.waitForFunction(() => document.querySelector('game-2048').theme === 'dark');
    await assertPlays(visitor);
    await visitor.page.locator('#app output', { hasText: '16' }).first().waitFor();
  });
}
