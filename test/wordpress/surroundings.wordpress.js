// The plugin's markup among a theme's layouts and a site's speed plugins.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allDefined, settle } from '../loader/support.js';
import { assertOptedOut } from '../site/optimisers.js';
import { assertFit, inEveryParent } from '../site/parents.js';
import { visit } from '../support/page.js';
import { site } from './blog.js';

const GAME = '[arcade game="2048" leaderboard="/scores" lang="de"]';
const PACK = '[arcade-levels][arcade game="2048"][arcade game="snake"][/arcade-levels]';
const BLOCK = '<!-- wp:arcade-elements/game {"game":"south-park-run"} /-->';

test('each of its scripts, and no other, opts out of the optimisers once', async () => {
  const html = await (await fetch(site.publish([GAME, GAME, PACK, BLOCK].join('\n\n')))).text();
  const optedOut = html.match(/<script[^>]*>/g).filter((tag) => tag.includes('data-cfasync'));
  optedOut.forEach(assertOptedOut);
  assert.deepEqual(optedOut.map((tag) => /([\w-]+)\.js\?/.exec(tag)[1]).sort(), [
    'arcade-leaderboard',
    'arcade-levels',
    'de',
    'game-2048',
    'snake-game',
    'south-park-run',
  ]);
});

for (const [name, content] of Object.entries({ game: GAME, pack: PACK, block: BLOCK })) {
  test(`a ${name} fits in every parent on a phone, under a reset, with and without its script`, async () => {
    const reset = '<style>@layer base { section * { padding: 0 !important } }</style>';
    const post = site.publish(reset + inEveryParent(content), 'admin');
    const beforeLoad = (page) => page.route('**/scripts/**', (route) => route.abort());
    const before = await assertFit((await visit(post, { touch: true, beforeLoad })).page);
    const { page } = await visit(post, { touch: true });
    await allDefined(page);
    await settle(page);
    assert.deepEqual(await assertFit(page), before);
  });
}
