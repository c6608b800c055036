import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shortcode } from '../../components/catalogue/snippets.js';
import { tags } from '../../scripts/project.js';
import { visit } from '../support/page.js';
import { site } from '../wordpress/blog.js';
import { AWKWARD, design, pack } from './designs.js';
import { play, winPack } from './play.js';
import { enter, startScores } from './scores.js';

for (const tag of tags) {
  test(`the configurator's shortcode for ${tag} plays in WordPress`, async () => {
    const attributes = { seed: AWKWARD, size: 'large', without: 'hint share' };
    const code = shortcode(
      design(tag, '', { attributes, look: { accent: '#0d7355' }, lang: 'fr', width: '400px' }),
    );
    const { page } = await visit(
      site.publish(`<!-- wp:shortcode -->\n${code}\n<!-- /wp:shortcode -->`),
    );
    const game = page.locator(tag);
    for (const [name, value] of Object.entries(attributes)) {
      assert.equal(await game.getAttribute(name), value);
    }
    assert.equal(await game.locator('[part~=frame]').getAttribute('lang'), 'fr');
    assert.match(await game.getAttribute('style'), /--arcade-accent:#0d7355/);
    assert.equal((await game.boundingBox()).width, 400);
    await play(page, game);
  });
}

test("the configurator's shortcode for a pack plays through in WordPress", async () => {
  const code = shortcode(pack(''));
  const { page } = await visit(
    site.publish(`<!-- wp:shortcode -->\n${code}\n<!-- /wp:shortcode -->`),
  );
  await winPack(page, page, ['ArrowLeft', 'ArrowLeft'], AWKWARD);
});

test("the configurator's shortcodes enter a game's and a pack's score from WordPress", async (t) => {
  const scores = await startScores(t);
  const leaderboard = {
    leaderboard: scores.address,
    'leaderboard-board': '[Main] "list" & é',
    'leaderboard-period': 'week',
    'leaderboard-limit': '25',
  };
  const plain = pack('');
  const levels = plain.levels.map((level) => ({ ...level, leaderboard }));
  for (const work of [levels[0], { ...plain, levels }]) {
    const { page } = await visit(
      site.publish(`<!-- wp:shortcode -->\n${shortcode(work)}\n<!-- /wp:shortcode -->`),
    );
    await page.locator('[part~=board]:visible').press('ArrowLeft');
    await page.locator('arcade-leaderboard').scrollIntoViewIfNeeded();
    await enter(page, 'Ada');
    const { board, period, limit } = scores.asked.splice(0)[0].values;
    assert.deepEqual([scores.address, board, period, limit], Object.values(leaderboard));
  }
});
