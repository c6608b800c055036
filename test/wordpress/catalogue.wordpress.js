import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { about } from '../../components/snake-game/about.js';
import { readJson } from '../../scripts/project.js';
import { visit } from '../support/page.js';
import { site } from './blog.js';
import { insertGame, openEditor, openPanels } from './editor.js';

test('the block shows the catalogue’s label and help for each setting, translated', async (t) => {
  t.after(
    site.addPlugin(`<?php add_filter( 'gettext_arcade-elements', fn( $text ) => "{$text}¤" );`),
  );
  const { page, sidebar } = await openEditor();
  await insertGame(page, 'Snake¤');
  await openPanels(sidebar);
  const cells = await sidebar
    .locator('[data-setting]')
    .evaluateAll((all) => all.map(({ dataset, textContent }) => [dataset.setting, textContent]));
  const shown = new Map(cells);
  const read = (path) =>
    readFileSync(join(site.files, 'wp-content/plugins/arcade-elements', path), 'utf8');
  const listed = read('includes/catalog-texts.php');
  const { leaderboard, prize } = JSON.parse(read('catalog.json'));
  const settings = [...about.settings, ...about.looks, ...leaderboard.settings, ...prize.settings];
  for (const { name, label, help } of settings) {
    for (const text of [label, help]) {
      assert.ok(shown.get(name).includes(`${text}¤`), `${name}: ${text}`);
      assert.ok(listed.includes(`__( '${text}', 'arcade-elements' );`), text);
    }
  }
  assert.match(read('scripts/editor.js'), /__\("Rules and board", "arcade-elements"\)/);
});

test('the shortcodes that the second release wrote give its games, looks and boxes', async () => {
  const { snippets } = readJson('test/fixtures/second-release/routes.json');
  const beforeLoad = (page) =>
    page.route('https://scores.example.com/**', (route) => route.abort());
  const { page } = await visit(
    site.publish(snippets.map(({ WordPress }) => WordPress).join('\n\n')),
    {
      beforeLoad,
    },
  );
  const seen = await page
    .locator('snake-game, south-park-run, game-2048, threes-1536')
    .evaluateAll((games) =>
      games.map(({ options, style, errors }) => [
        options.food ?? options.friend ?? `${options.tiles}`,
        style.aspectRatio,
        style.getPropertyValue('--arcade-food'),
        ...errors,
      ]),
    );
  assert.deepEqual(seen, [
    ['🍩', '420 / 574', 'teal'],
    ['Sam', '900 / 724', ''],
    ['🌾,🥚', '420 / 574', ''],
    ['🌾,🥚', '420 / 574', ''],
  ]);
});
