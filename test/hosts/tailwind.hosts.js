import assert from 'node:assert/strict';
import { test } from 'node:test';
import { htmlSnippet } from '../../components/catalogue/snippets.js';
import { allDefined, settle } from '../loader/support.js';
import { pack } from '../site/designs.js';
import { assertFit, inEveryParent } from '../site/parents.js';
import { PROSE, shiftWhenLate } from '../site/shift.js';
import { visit } from '../support/page.js';
import { copied, PACK } from './blog.js';
import { gamesIn, publish } from './site.js';

const { levels, ...rest } = pack('/games');
const directPack = { ...rest, levels: levels.map((level) => ({ ...level, loader: false })) };

const LOADER = '<script src="/games/arcade-loader.js"></script>';
const BARE = '<game-2048></game-2048>';

/** Each has its markup, and the script that is late. */
const POSTS = {
  'a copied game': [copied('game-2048'), 'arcade-loader'],
  'a copied pack': [PACK, 'arcade-loader'],
  'a copied pack with no loader': [htmlSnippet(directPack), 'arcade-levels'],
  'a bare game': [LOADER + BARE, 'game-2048'],
  'a bare pack': [`${LOADER}<arcade-levels>${BARE}${BARE}</arcade-levels>`, 'arcade-levels'],
};

const pageOf = (html) => `<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/site.css">
  <body>${html}`;

const article = (html) => `<article class="prose mx-auto p-4"><h1>A post</h1>${html}</article>`;

const { origin } = await publish(
  {
    ...gamesIn('games'),
    'input.css': `@import 'tailwindcss' source(none);
      @plugin '@tailwindcss/typography';
      @source inline('prose mx-auto p-4');`,
    ...Object.fromEntries(
      Object.values(POSTS).map(([html], index) => [`${index}.html`, pageOf(article(html + PROSE))]),
    ),
    'parents.html': pageOf(inEveryParent(PACK)),
  },
  { command: 'tailwindcss --input input.css --output site.css' },
);

for (const [index, [name, [, late]]] of Object.entries(POSTS).entries()) {
  for (const touch of [true, false]) {
    test(`Tailwind: ${name} does not shift a ${touch ? 'phone' : 'desktop'} page`, async () => {
      const { page } = await visit('about:blank', { touch });
      const shift = await shiftWhenLate(page, `${origin}/${index}.html`, late);
      assert.ok(shift < 0.01, `It shifted by ${shift}.`);
      const margin = await page.evaluate(() => getComputedStyle(document.body).margin);
      assert.equal(margin, '0px', 'The reset is not in force.');
    });
  }
}

test('Tailwind: a pack fits every parent on a phone', async () => {
  const { page } = await visit(`${origin}/parents.html`, { touch: true });
  await allDefined(page);
  await settle(page);
  await assertFit(page);
});
