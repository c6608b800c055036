// The posts that every host is given, and what a reader does with them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { allInOne, htmlSnippet } from '../../components/catalogue/snippets.js';
import { tags } from '../../scripts/project.js';
import { button, complaints, part, stateOf } from '../host-pages/games.js';
import { storedPaths } from '../host-pages/places.js';
import { allDefined, drawn, GAP, linkTo, PUZZLE, settle } from '../loader/support.js';
import { AWKWARD, design, pack } from '../site/designs.js';
import { play, winPack } from '../site/play.js';
import { dist, visit } from '../support/page.js';

export const copied = (tag, changes) => htmlSnippet(design(tag, '/games', changes));
export const PACK = htmlSnippet(pack('/games'));

export const ALL_IN_ONE = allInOne(design('game-2048', '/games'), [
  readFileSync(join(dist, 'game-2048.js'), 'utf8'),
]);

const GAME = copied('game-2048', { attributes: { seed: 'shared' } });

/** By name. The twin has the same markup, so only its address keeps its save apart. */
const POSTS = {
  pack: PACK,
  game: GAME,
  'twin-game': GAME,
  puzzle: `<div><game-2048 ${PUZZLE}></game-2048></div>`,
  far: `${GAP}\n\n${GAME}`,
  all: tags.map((tag) => copied(tag, { attributes: { seed: AWKWARD } })).join('\n\n'),
  german: copied('game-2048', { lang: 'de' }),
  'own-script': copied('threes-1536', { loader: false }),
};

export const pathOf = (name) => `/posts/${name}/`;

const LINKS = {
  ...Object.fromEntries(Object.keys(POSTS).map((name) => [name, pathOf(name)])),
  shared: pathOf('far') + linkTo('game-2048'),
};

const anchors = Object.entries(LINKS).map(([name, href]) => `<a href="${href}">To ${name}</a>`);

/** A host's files for the home page and the posts. `fileFor` gives each one's path and text. */
export const blogFiles = (fileFor) =>
  Object.fromEntries(
    [['home', ''], ...Object.entries(POSTS)].map(([name, html]) =>
      fileFor(
        name === 'home' ? 'index' : `posts/${name}/index`,
        `<h1>At ${name}</h1>\n\n<p>${anchors.join(' ')}</p>\n\n${html}\n`,
      ),
    ),
  );

export const arrival = (page, name) =>
  page.getByRole('heading', { name: `At ${name}`, exact: true }).waitFor();

export async function follow(page, link, name = link) {
  await page.getByRole('link', { name: `To ${link}`, exact: true }).click();
  await arrival(page, name);
}

const boardOf = async (page) => {
  await drawn(page, 'game-2048');
  return (await stateOf(page.locator('game-2048'))).board;
};

export const winBoth = (page) => winPack(page, page, ['ArrowLeft', 'ArrowLeft'], AWKWARD);
export const play2048 = (page) => play(page, page.locator('game-2048'));

/** Registers the reader's tests. `isRouted` says that the host follows links without a load. */
export function testBlog(host, { origin }, { isRouted = true } = {}) {
  function journey(name, steps, options) {
    test(`${host}: ${name}`, async () => {
      const opened = await visit(`${origin}/`, options);
      const { page } = opened;
      // Or the router may not have started.
      await page.waitForLoadState('networkidle');
      let loads = 0;
      page.on('load', () => loads++);
      const reload = () => (loads--, page.reload());
      await steps({ ...opened, reload });
      assert.equal(loads === 0, isRouted, `The page was loaded ${loads} times.`);
      assert.deepEqual(opened.errors, []);
    });
  }

  journey('a pack is kept through Back and a reload, under its own page', async (opened) => {
    const { page, reload } = opened;
    await follow(page, 'pack');
    await page.locator('[part~=board]:visible').press('ArrowLeft');
    await button(page, 'Next level').click();
    await page.getByText('Level 2 of 2').waitFor();
    await follow(page, 'game');
    await page.goBack();
    await page.getByText('Level 2 of 2').waitFor();
    await reload();
    await page.getByText('Level 2 of 2').waitFor();
    await button(page, 'Level 1, won').waitFor();
    assert.deepEqual(await storedPaths(page), [pathOf('pack')]);
  });

  journey('a game is kept through Back and a reload, for that page alone', async (opened) => {
    const { page, reload } = opened;
    await follow(page, 'game');
    const dealt = await boardOf(page);
    await play2048(page);
    const played = await boardOf(page);
    await follow(page, 'twin-game');
    assert.deepEqual(await boardOf(page), dealt);
    await page.goBack();
    await arrival(page, 'game');
    assert.deepEqual(await boardOf(page), played);
    await reload();
    assert.deepEqual(await boardOf(page), played);
  });

  journey('a share link opens its run, before and after the script has run', async ({ page }) => {
    for (let count = 0; count < 2; count++) {
      await follow(page, 'shared', 'far');
      await page.waitForFunction(() => document.querySelector('game-2048').linked);
      await follow(page, 'game');
      await drawn(page, 'game-2048');
      assert.equal(await page.locator('game-2048').evaluate(({ linked }) => !!linked), false);
    }
  });

  journey(
    "Share gives a link to the game's page",
    async ({ page }) => {
      await follow(page, 'game');
      await drawn(page, 'game-2048');
      await follow(page, 'puzzle');
      const game = page.locator('game-2048');
      await part(game, 'board').press('ArrowLeft');
      await button(game, 'Share').click();
      await button(game, 'Copied').waitFor();
      const lines = await page.evaluate(() => navigator.clipboard.readText());
      assert.ok(lines.includes(`${origin}${pathOf('puzzle')}#arcade=`), lines);
    },
    { permissions: ['clipboard-read', 'clipboard-write'] },
  );

  journey('every game and a pack play as they were made, with a clean console', async (opened) => {
    const { page } = opened;
    await follow(page, 'all');
    for (const tag of tags) {
      const game = page.locator(tag);
      await game.scrollIntoViewIfNeeded();
      await play(page, game);
      assert.equal(await game.evaluate(({ seed }) => seed), AWKWARD);
    }
    await follow(page, 'pack');
    await winBoth(page);
    await follow(page, 'german');
    await page.locator('[part~=frame][lang=de]').waitFor();
    assert.deepEqual(complaints(opened), []);
  });

  journey('code that names its own script plays', async ({ page }) => {
    await follow(page, 'own-script');
    await play(page, page.locator('threes-1536'));
  });

  journey('a script that fails says so on each page, and is tried again', async ({ page }) => {
    await page.route('**/game-2048.js', (route) => route.abort());
    await follow(page, 'game');
    const retry = page.getByRole('button', { name: 'Could not load. Try again' });
    await retry.waitFor();
    await follow(page, 'twin-game');
    await retry.waitFor();
    await page.unroute('**/game-2048.js');
    await play2048(page);
  });

  journey(
    'nothing is wider than a phone',
    async ({ page }) => {
      for (const name of ['pack', 'all']) {
        await follow(page, name);
        for (const game of await page.locator(`:is(${tags}):visible`).all())
          await game.scrollIntoViewIfNeeded();
        await allDefined(page);
        await settle(page);
        const edges = await page
          .locator(`:is(arcade-levels, ${tags}):visible`)
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
        assert.deepEqual(
          edges.filter(({ left, right, width }) => left < 0 || right > 360 || width < 280),
          [],
        );
        assert.ok(edges.length >= 2);
      }
    },
    { touch: true },
  );
}
