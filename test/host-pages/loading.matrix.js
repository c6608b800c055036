import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dist, open, server, startServer, visit } from '../support/page.js';
import { allGames, assertAllPlay, complaints, SCRIPT, TAGS } from './games.js';

const source = (name) => readFileSync(join(dist, name), 'utf8');
const script = (name, more = '') => `<script src="/${name}" ${more}></script>`;

async function assertCleanPlay(opened, root = opened.page) {
  await assertAllPlay(root);
  assert.deepEqual(complaints(opened), []);
}

const LOADINGS = {
  twice: SCRIPT + allGames() + SCRIPT,
  'as a module': script('arcade.js', 'type="module"') + allGames(),
  'one game at a time': allGames() + TAGS.map((tag) => script(`${tag}.js`, 'async')).join(''),
  'mixed with single games': script('game-2048.js') + SCRIPT + script('snake-game.js') + allGames(),
};

for (const [how, html] of Object.entries(LOADINGS)) {
  test(`the script can be loaded ${how}`, async () => assertCleanPlay(await open(html)));
}

test('the script can be added after load, and the fallback shows until then', async () => {
  const opened = await open(allGames().replaceAll('></', '><p>Needs JavaScript</p></'));
  const fallback = opened.page.locator('text=Needs JavaScript >> visible=true');
  assert.equal(await fallback.count(), 4);
  await opened.page.addScriptTag({ url: '/arcade.js' });
  assert.equal(await fallback.count(), 0);
  await assertCleanPlay(opened);
});

test("every game has its size by the page's load event", async () => {
  const measure = `onload = () => (document.title = [...document.querySelectorAll('main > *')]
    .filter((game) => game.offsetHeight > 400).length)`;
  const { page } = await open(`<script>${measure}</script><main>${allGames()}</main>${SCRIPT}`);
  assert.equal(await page.title(), '4');
});

test('a cache plugin can rename and join the script, which asks for nothing more', async () => {
  const joined = `var before = 1\n${source('snake-game.js')}${source('arcade.js')}(function(){})()`;
  const address = server.add('/cache/min/a1b2.js', joined);
  const opened = await open(`<script src="${address}?ver=6"></script>${allGames('sound')}`);
  await assertCleanPlay(opened);
  assert.deepEqual(opened.requests, [opened.url, `${address}?ver=6`]);
});

test('the script can be inlined in an old page with no doctype and another encoding', async () => {
  const html = `<body><script>${source('arcade.js')}</script>${allGames()}`;
  const headers = { 'content-type': 'text/html; charset=windows-1252' };
  await assertCleanPlay(await visit(server.add('/quirks.html', html, headers)));
});

test('the script works from another origin', async (t) => {
  const other = await startServer();
  t.after(() => other.close());
  await assertCleanPlay(
    await open(`<script src="${other.origin}/arcade.js"></script>${allGames()}`),
  );
});

test('the script works from a file', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-'));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'arcade.js'), source('arcade.js'));
  await writeFile(join(folder, 'a.html'), `<script src="arcade.js" defer></script>${allGames()}`);
  await assertCleanPlay(await visit(pathToFileURL(join(folder, 'a.html')).href));
});

test("a page's own libraries are untouched, and no global is added", async () => {
  const opened = await open(
    `<script>
      for (const name of ['$', '_', 'Hammer', 'module', 'exports']) window[name] = { mine: name };
      window.define = Object.assign(() => { throw new Error('define was called'); }, { amd: {} });
      const snapshot = () => [window, Symbol, Object.prototype, Array.prototype, HTMLElement.prototype]
        .flatMap((owner) => Object.getOwnPropertyNames(owner));
      const [names, originals] = [snapshot(), [$, _, Hammer, module, exports, define]];
    </script>
    ${SCRIPT}${allGames()}
    <script>
      document.title = JSON.stringify({
        added: snapshot().filter((name) => !names.includes(name)),
        kept: [$, _, Hammer, module, exports, define].every((value, i) => value === originals[i]),
      });
    </script>`,
  );
  assert.deepEqual(JSON.parse(await opened.page.title()), { added: [], kept: true });
  await assertCleanPlay(opened);
});

test('the games add nothing to the page outside themselves', async () => {
  const { page, url } = await open(SCRIPT + allGames());
  const outside = () =>
    page.evaluate(() => [document.documentElement.outerHTML, document.adoptedStyleSheets.length]);
  const untouched = await outside();
  await assertAllPlay(page);
  assert.deepEqual(await outside(), untouched);
  assert.doesNotMatch(untouched[0], /<style|class=/);
  assert.equal(page.url(), url);
});

for (const policy of [
  "default-src 'self'; require-trusted-types-for 'script'",
  "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
]) {
  test(`nothing violates ${policy}`, async () => {
    const headers = { 'content-security-policy': policy };
    const opened = await open(SCRIPT + allGames('sound pad'), { headers });
    await assertAllPlay(opened.page);
    for (const key of 'h?') await opened.page.keyboard.press(key);
    await opened.page.getByRole('dialog').waitFor();
    assert.deepEqual(complaints(opened), []);
  });
}

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`the games play in an iframe with srcdoc ${sandbox}`, async () => {
    const inner = (SCRIPT + allGames()).replaceAll('"', '&quot;');
    const opened = await open(
      `<iframe ${sandbox} width=700 height=700 srcdoc="${inner}"></iframe>`,
    );
    await assertCleanPlay(opened, opened.page.frameLocator('iframe'));
  });
}

const BROKEN_STORAGE = {
  blocked: `Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('Denied', 'SecurityError'); },
  })`,
  missing: `Object.defineProperty(window, 'localStorage', { value: null })`,
  full: `for (let size = 1 << 22; size; size >>= 1) {
    try { localStorage.setItem('host' + size, 'x'.repeat(size)); } catch {}
  }`,
};

for (const [how, breakIt] of Object.entries(BROKEN_STORAGE)) {
  test(`the games play when storage is ${how}`, async () => {
    const opened = await open(`<script>${breakIt}</script>${SCRIPT}${allGames()}`);
    await assertAllPlay(opened.page);
    await opened.page.evaluate(() => dispatchEvent(new Event('pagehide')));
    assert.deepEqual(complaints(opened), []);
  });
}
