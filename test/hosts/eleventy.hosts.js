import { test } from 'node:test';
import { visit } from '../support/page.js';
import { ALL_IN_ONE, blogFiles, PACK, play2048, testBlog, winBoth } from './blog.js';
import { gamesIn, publish, recipeFor } from './site.js';

const site = await publish(
  {
    ...gamesIn('games'),
    ...recipeFor('eleventy.config.js'),
    // Many themes centre a post in a flex or a grid.
    '_includes/post.njk': `<!doctype html><html lang="en"><meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <script src="/games/arcade-loader.js" defer></script>
      <body style="display:flex;justify-content:center"><main>{{ content | safe }}</main>`,
    'copied.md': PACK,
    'inline.md': ALL_IN_ONE,
    ...blogFiles((path, html) => [`${path}.md`, `---\nlayout: post.njk\n---\n\n${html}`]),
  },
  { command: 'eleventy', output: '_site' },
);

testBlog('Eleventy', site, { isRouted: false });

for (const [path, what, check] of [
  ['copied', 'the copied HTML', winBoth],
  ['inline', 'All in one', play2048],
]) {
  test(`Eleventy: ${what} needs no loader in the layout`, async () =>
    check((await visit(`${site.origin}/${path}/`)).page));
}
