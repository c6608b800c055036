import assert from 'node:assert/strict';
import { test } from 'node:test';
import { complaints } from '../host-pages/games.js';
import { allDefined, drawn, settle } from '../loader/support.js';
import { visit } from '../support/page.js';
import { blogFiles, follow, pathOf, testBlog } from './blog.js';
import { gamesIn, publish, recipeFor } from './site.js';

const withoutScriptsOrStyles = (html) => html.replace(/^ *<(script|style)\b.*\n/gm, '');

const SETTINGS = `<div><arcade-levels unlocked save="off">
  <game-2048 seed="a" size="5x5" goal="64" moves="30" heading="Mine" without="hint" sound></game-2048>
  <snake-game seed="b" walls="wrap" spawn speed="fast" time="1min30s"></snake-game>
</arcade-levels></div>

[To game](${pathOf('game')})`;

const site = await publish(
  {
    ...gamesIn('public/games'),
    ...recipeFor('.vitepress/config.js'),
    'settings.md': SETTINGS,
    ...blogFiles((path, html) => [`${path}.md`, withoutScriptsOrStyles(html)]),
  },
  { command: 'vitepress build', output: '.vitepress/dist' },
);

testBlog('VitePress', site);

/** What the attributes have made of the pack and each game. */
async function settingsIn(page) {
  await page.getByText('Level 1 of 2').waitFor();
  await drawn(page, 'game-2048');
  await allDefined(page);
  await settle(page);
  return [
    await page.locator('arcade-levels').ariaSnapshot(),
    await page
      .locator('game-2048, snake-game')
      .evaluateAll((all) => all.map(({ options, errors }) => ({ options, errors }))),
  ];
}

// Vue sets properties in place of attributes once an element is defined.
test('VitePress: settings mean the same after a link as after a load', async () => {
  const opened = await visit(`${site.origin}/settings.html`);
  const { page } = opened;
  const loaded = await settingsIn(page);
  assert.doesNotMatch(loaded[0], /locked/);
  await follow(page, 'game');
  await page.goBack();
  assert.deepEqual(await settingsIn(page), loaded);
  assert.deepEqual(complaints(opened), []);
});
