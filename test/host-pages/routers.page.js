// Which page a game belongs to, under each order in which a router may do its work.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawn, linkTo, LOADER, PUZZLE, settle } from '../loader/support.js';
import { open, server } from '../support/page.js';
import { button, part, SCRIPT } from './games.js';
import { storedPaths } from './places.js';

const OWN_SCRIPTS = `${SCRIPT}<script src="/arcade-levels.js"></script>`;
const NO_NAVIGATION = '<script>window.navigation = undefined</script>';

const GAME = '<game-2048 id="free" seed="shared"></game-2048>';
const POST = `<arcade-levels><game-2048 id="puzzle" ${PUZZLE}></game-2048></arcade-levels>${GAME}`;

const PUSH = 'history.pushState(null, "", address)';
const REPLACE = 'history.replaceState(null, "", address)';
const SWAP = 'main.innerHTML = html';
const ADD = 'const old = [...main.children]; main.insertAdjacentHTML("beforeend", html)';
const DROP_OLD = 'old.forEach((each) => each.remove())';
const FRAME = 'await new Promise(requestAnimationFrame)';

/** Each has its steps, and what else its browser needs. */
const ROUTERS = {
  'changes the address first': [[PUSH, FRAME, SWAP]],
  'keeps the old page beside the new for a while': [[PUSH, ADD, FRAME, FRAME, DROP_OLD]],
  'swaps the content first': [[SWAP, PUSH]],
  'swaps the content some frames before': [[SWAP, FRAME, FRAME, PUSH]],
  'swaps the content and replaces the address': [[SWAP, REPLACE]],
  'changes the address first, with no Navigation API': [[PUSH, FRAME, SWAP], NO_NAVIGATION],
  'swaps the content first, with no Navigation API': [[SWAP, PUSH], NO_NAVIGATION],
};

/** The date stands still, so that a slow machine's frames are as prompt as any. */
const beforeLoad = (page) => page.addInitScript('{ const now = Date.now(); Date.now = () => now }');

async function openHome(head) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const html = `${head}<button>Go</button><main>${POST}</main>`;
  const { page } = await open(html, { path: '/routed/home.html', permissions, beforeLoad });
  await drawn(page, '#puzzle');
  return page;
}

async function go(page, steps, address) {
  await button(page, 'Go').click();
  await page.evaluate(`(async () => {
    const [address, html] = ${JSON.stringify([address, POST])};
    const main = document.querySelector('main');
    ${steps.join(';')};
  })()`);
  await settle(page);
}

/** Plays both games, and fails unless the save, the tick and the share link are all of `path`. */
async function assertBelongsTo(page, path) {
  const puzzle = page.locator('#puzzle');
  await part(page.locator('#free'), 'board').press('ArrowLeft');
  await part(puzzle, 'board').press('ArrowLeft');
  await button(puzzle, 'Share').click();
  await button(puzzle, 'Copied').waitFor();
  const lines = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(/http\S*(?=#arcade=)/.exec(lines)[0], server.origin + path);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  for (const place of [`${path}#free 1`, `levels:${path}# 1`])
    assert.ok(
      keys.some((key) => key.includes(place)),
      `${place} is not among ${keys}`,
    );
  assert.deepEqual(await storedPaths(page), [path]);
}

for (const [name, [steps, browser = '']] of Object.entries(ROUTERS)) {
  test(`under a router that ${name}, all belongs to the new page`, async () => {
    const page = await openHome(browser + LOADER);
    await go(page, steps, '/routed/post.html');
    await assertBelongsTo(page, '/routed/post.html');
  });

  test(`under a router that ${name}, a share link opens in the new page's game`, async () => {
    const page = await openHome(browser + OWN_SCRIPTS);
    await go(page, steps, `/routed/post.html${linkTo('game-2048')}`);
    await page.waitForFunction(() => document.querySelector('#free').linked);
  });
}

for (const [name, leave] of Object.entries({
  'a link has been followed, and the next page is slow': (page) =>
    go(page, [PUSH], '/routed/next.html'),
  'the address follows the reader down to the next article': (page) =>
    page.evaluate(() => history.replaceState(null, '', '/routed/next.html')),
})) {
  test(`games stay with their own page, even for a new deal, when ${name}`, async () => {
    const page = await openHome(OWN_SCRIPTS);
    await leave(page);
    await page.locator('#free').evaluate((game) => game.restart());
    await assertBelongsTo(page, '/routed/home.html');
  });
}
