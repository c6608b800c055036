import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { allInOne, htmlSnippet, iframeSnippet } from '../../components/catalogue/snippets.js';
import { allDefined, hold, LOADER, settle } from '../loader/support.js';
import { dist, open, server } from '../support/page.js';
import { design, pack } from './designs.js';
import { assertFit, inEveryParent, PARENTS } from './parents.js';

const game = design('game-2048', server.origin);
const listed = { ...game, leaderboard: { leaderboard: '/scores' } };
const BOX = { width: 420, height: 540 };

const FORMS = {
  'a game': [htmlSnippet(game)],
  'the runner': [htmlSnippet(design('south-park-run', server.origin)), 900],
  'a pack': [htmlSnippet(pack(server.origin))],
  'a game with a leaderboard': [htmlSnippet(listed)],
  'All in one': [allInOne(game, [readFileSync(join(dist, 'game-2048.js'), 'utf8')])],
  'an iframe': [iframeSnippet(game, BOX)],
  'an iframe with a leaderboard': [iframeSnippet(listed, BOX)],
};

const beforeLoad = (page) => page.route('**/embed.html*', (route) => route.fulfill({ body: '' }));

for (const [name, [code, natural]] of Object.entries(FORMS)) {
  for (const touch of [true, false]) {
    test(`${name} fits in every parent on a ${touch ? 'phone' : 'desktop'}, with and without its script`, async () => {
      const html = inEveryParent(code);
      const bare = await open(html.replace(/<script[^]*?<\/script>/g, ''), { touch, beforeLoad });
      const before = await assertFit(bare.page, natural);
      const { page } = await open(html, { touch, beforeLoad });
      await allDefined(page);
      await settle(page);
      assert.deepEqual(await assertFit(page, natural), before);
    });
  }
}

test('a game of full width fills a flex row, and a grid that centres it', async () => {
  const code = htmlSnippet({ ...game, width: '100%' });
  const { page } = await open(PARENTS['a flex row'](code) + PARENTS['place-items: center'](code));
  assert.deepEqual(
    await page.locator('game-2048').evaluateAll((all) => all.map((each) => each.offsetWidth)),
    [984, 984],
  );
});

for (const [name, [html, natural]] of Object.entries({
  game: ['<game-2048></game-2048>'],
  runner: ['<south-park-run></south-park-run>', 900],
  pack: ['<arcade-levels><game-2048></game-2048></arcade-levels>'],
  leaderboard: ['<arcade-leaderboard></arcade-leaderboard>'],
})) {
  for (const touch of [true, false]) {
    test(`a bare ${name} and its stand-in take one box in every parent on a ${touch ? 'phone' : 'desktop'}`, async () => {
      const { page } = await open('', { touch });
      const release = await hold(
        page,
        '{game-2048,south-park-run,arcade-levels,arcade-leaderboard}.js',
      );
      const post = `<!doctype html><meta name="viewport" content="width=device-width">${inEveryParent(html)}${LOADER}`;
      await page.goto(server.add('/bare-parents.html', post), { waitUntil: 'commit' });
      await page.waitForFunction(() => document.querySelector(':not(:defined)')?.shadowRoot);
      const before = await assertFit(page, natural);
      release();
      await allDefined(page);
      await page
        .locator('[part~=frame]')
        .nth(Object.keys(PARENTS).length - 1)
        .waitFor();
      await settle(page);
      assert.deepEqual(await assertFit(page, natural), before);
    });
  }
}
