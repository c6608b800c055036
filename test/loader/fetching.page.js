import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { htmlSnippet } from '../../components/catalogue/snippets.js';
import { tags } from '../../scripts/project.js';
import { design } from '../site/designs.js';
import { play } from '../site/play.js';
import { dist, open, server, startServer, visit } from '../support/page.js';
import { drawn, fetched, GAP, linkTo, LOADER, openSettled, scrollTo, settle } from './support.js';

const GAME = '<game-2048></game-2048>';

async function assertPlays({ page, errors, messages }, tag = 'game-2048') {
  await drawn(page, tag);
  await play(page, page.locator(tag).first());
  assert.deepEqual([errors, messages], [[], []]);
}

test('nothing is fetched for games far below, and then each as it comes near', async () => {
  const opened = await openSettled(LOADER + tags.map((tag) => `${GAP}<${tag}></${tag}>`).join(''));
  const { page } = opened;
  for (const [index, tag] of tags.entries()) {
    assert.deepEqual(
      fetched(opened),
      tags.slice(0, index).map((each) => `${each}.js`),
    );
    await page.locator(tag).evaluate((game) => scrollTo(0, game.offsetTop - innerHeight - 500));
    await drawn(page, tag);
  }
});

for (const how of ['', 'defer', 'async']) {
  test(`the loader works in the head, ${how || 'blocking'}`, async () => {
    const script = `<script src="/arcade-loader.js" ${how}></script>`;
    await assertPlays(await open(`<!doctype html><head>${script}</head><body>${GAME}`));
  });
}

test('two loaders fetch a script once', async () => {
  const opened = await open(LOADER + GAME + LOADER + GAME);
  await assertPlays(opened);
  assert.deepEqual(fetched(opened), ['game-2048.js']);
});

test('it fetches from its own folder on another origin, whatever its name, with its query', async (t) => {
  const other = await startServer();
  t.after(() => other.close());
  const copy = (from, to) => other.add(`/cdn.js/v1/${to}`, readFileSync(join(dist, from)));
  const query = '?ver=1.0/a.js';
  const files = ['locales/de.js', 'game-2048.js'].map((file) => copy(file, file) + query);
  const loader = copy('arcade-loader.js', 'games.min.js') + query;
  const opened = await open(
    `<base href="/elsewhere/"><script src="${loader}"></script><p lang="de">${GAME}`,
  );
  await assertPlays(opened);
  assert.deepEqual(opened.requests.slice(1), [loader, ...files]);
});

test('it works from file://', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-loader-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'index.html');
  const loader = pathToFileURL(join(dist, 'arcade-loader.js'));
  writeFileSync(file, `<!doctype html><html lang="de"><script src="${loader}"></script>${GAME}`);
  const opened = await visit(pathToFileURL(file).href);
  await opened.page.getByText('Punkte').first().waitFor();
  await assertPlays(opened);
});

for (const [order, scripts] of Object.entries({
  after: `<script src="/arcade.js"></script>${LOADER}`,
  before: `${LOADER}<script src="/arcade.js" defer></script>`,
})) {
  test(`${order} arcade.js, it fetches only what that lacks`, async () => {
    const opened = await open(`${scripts}${GAP}<game-2048 lang="fr"></game-2048>`);
    await opened.page.waitForFunction(() => window.arcadeText);
    await scrollTo(opened.page, 'game-2048');
    await assertPlays(opened);
    assert.deepEqual(fetched(opened), ['arcade.js', 'locales/fr.js']);
  });
}

test('a game that is added later is fetched, and one that was away meanwhile plays too', async () => {
  const opened = await openSettled(`${LOADER}<main></main>${GAP}<game-2048 id="away"></game-2048>`);
  const { page } = opened;
  const away = await page.locator('#away').elementHandle();
  await away.evaluate((game) => game.remove());
  await page.locator('main').evaluate((main, game) => (main.innerHTML = `<p>${game}</p>`), GAME);
  await assertPlays(opened);
  await away.evaluate((game) => document.querySelector('main').replaceChildren(game));
  await assertPlays(opened);
});

const UNTIL_DEFINED = '<style>:not(:defined) { display: none }</style>';

for (const [name, html, reveal] of [
  [
    'closed details',
    `<details><summary>More</summary>${GAME}</details>`,
    (box) => (box.open = true),
  ],
  ['a tab', `<section hidden>${GAME}</section>`, (box) => (box.hidden = false)],
  ['a style', `<section style="display:none">${GAME}</section>`, (box) => (box.style.display = '')],
  ['its own hidden attribute', '<game-2048 hidden></game-2048>', (game) => (game.hidden = false)],
]) {
  for (const style of ['', UNTIL_DEFINED]) {
    test(`a game hidden by ${name}${style && ', and until defined,'} is fetched once it is shown`, async () => {
      const opened = await openSettled(style + LOADER + html);
      assert.deepEqual(fetched(opened), []);
      await opened.page.locator('body > :last-child').evaluate(reveal);
      await assertPlays(opened);
    });
  }
}

for (const [name, html] of Object.entries({
  'a game': GAME,
  'a pack': `<arcade-levels>${GAME}</arcade-levels>`,
  'a game in an element with no box': `<span style="display:contents">${GAME}</span>`,
})) {
  test(`${name} that is hidden until defined is fetched as its parent comes near`, async () => {
    const opened = await openSettled(`${UNTIL_DEFINED}${LOADER}${GAP}<main>${html}</main>`);
    assert.deepEqual(fetched(opened), []);
    assert.equal(await opened.page.locator('game-2048').isVisible(), false);
    await scrollTo(opened.page, 'main');
    await assertPlays(opened);
  });
}

test('a share link fetches the game that it names, and shows the run', async () => {
  const html = `<!doctype html>${LOADER}${GAP}<threes-1536></threes-1536>${GAP}${GAME}${GAP}`;
  const opened = await visit(server.add('/linked.html', html) + linkTo('game-2048'));
  const { page } = opened;
  const shown = (tag) =>
    page.waitForFunction((name) => {
      const game = document.querySelector(name);
      const { top, bottom } = game.getBoundingClientRect();
      return game.linked && top >= 0 && bottom <= innerHeight;
    }, tag);
  await shown('game-2048');
  assert.deepEqual(fetched(opened), ['game-2048.js']);
  await page.evaluate((hash) => (location.hash = hash), linkTo('threes-1536'));
  await shown('threes-1536');
});

const PUSH = 'history.pushState(null, "", link)';
const SWAP = 'document.querySelector("main").innerHTML = html';
const NO_NAVIGATION = 'window.navigation = undefined';

for (const [when, steps, before = ''] of [
  ['before it swaps the content', [PUSH, SWAP]],
  ['some frames after it swaps the content', [SWAP, PUSH]],
  [
    'just after the swap, in a browser with no Navigation API',
    [`${SWAP}; queueMicrotask(() => ${PUSH})`],
    NO_NAVIGATION,
  ],
]) {
  test(`a share link that a router sets ${when} fetches its game`, async () => {
    const { page } = await openSettled(`<script>${before}</script>${LOADER}<main></main>`);
    const values = JSON.stringify([`/deep/post${linkTo('game-2048')}`, GAP + GAME]);
    for (const step of steps) {
      await page.evaluate(`{ const [link, html] = ${values}; ${step} }`);
      await settle(page);
    }
    await page.waitForFunction(() => document.querySelector('game-2048').linked);
  });
}

test('a script that a router takes out of the head is not fetched again', async () => {
  const opened = await open(`${LOADER}<game-2048 lang="de"></game-2048>`);
  await drawn(opened.page, 'game-2048');
  await opened.page.evaluate(() => {
    document.head.replaceChildren();
    document.body.innerHTML = '<game-2048 lang="de"></game-2048>';
  });
  await assertPlays(opened);
  assert.deepEqual(fetched(opened), ['locales/de.js', 'game-2048.js']);
});

test('a loader that is run again watches nothing more', async () => {
  const count = `<script>
    let watchers = 0;
    IntersectionObserver = class extends IntersectionObserver {
      observe(target) { watchers += target.localName === 'game-2048' && !this.used; this.used = true }
    };
  </script>`;
  const { page } = await openSettled(count + GAP + GAME + LOADER.repeat(3));
  assert.equal(await page.evaluate('watchers'), 1);
});

test("a copy in a cache plugin's folder fetches from the snippet's, with its query", async () => {
  const copy = server.add('/cache/min/1/a1b2.js', readFileSync(join(dist, 'arcade-loader.js')));
  const snippet = htmlSnippet(design('game-2048', server.origin));
  const opened = await open(snippet.replace(/ src="[^"]*"/, ` src="${copy}?v=2"`));
  await assertPlays(opened);
  assert.deepEqual(opened.requests.slice(1), [`${copy}?v=2`, `${server.origin}/game-2048.js?v=2`]);
});

const TRUSTED = "require-trusted-types-for 'script'";

for (const policy of [
  "default-src 'none'; script-src 'nonce-abc'",
  `default-src 'none'; script-src 'nonce-abc' 'strict-dynamic'; ${TRUSTED}`,
  `default-src 'none'; script-src 'self'; ${TRUSTED}; trusted-types arcade-loader lit-html`,
]) {
  test(`nothing violates ${policy}`, async () => {
    const html = `<script src="/arcade-loader.js" nonce="abc"></script>
      ${'<br>'.repeat(300)}<game-2048 lang="de"></game-2048>`;
    const opened = await openSettled(html, { headers: { 'content-security-policy': policy } });
    const game = opened.page.locator('game-2048');
    const reserved = await game.boundingBox();
    await scrollTo(opened.page, 'game-2048');
    await assertPlays(opened);
    assert.equal((await game.boundingBox()).height, reserved.height);
    assert.deepEqual(fetched(opened), ['locales/de.js', 'game-2048.js']);
  });
}
