import { test } from 'node:test';
import { visit } from '../support/page.js';
import { ALL_IN_ONE, blogFiles, PACK, play2048, testBlog, winBoth } from './blog.js';
import { gamesIn, publish, recipeFor } from './site.js';

const LAYOUT = 'src/layouts/Post.astro';
const recipe = recipeFor(LAYOUT);

const markdown = (layout, html) => `---\nlayout: /src/layouts/${layout}.astro\n---\n\n${html}`;
const component = (layout, html) =>
  `---\nimport Layout from '/src/layouts/${layout}.astro';\n---\n<Layout>${html}</Layout>`;

const site = await publish(
  {
    ...gamesIn('public/games'),
    ...recipe,
    ...blogFiles((path, html) => [`src/pages/${path}.md`, markdown('Post', html)]),
    // In these pages the only script is the copied code's.
    'src/layouts/Bare.astro': recipe[LAYOUT].replace(/<script.*/, ''),
    'src/pages/bare/index.md': markdown('Bare', '[post](post/) [page](page/) [inline](inline/)'),
    'src/pages/bare/post.md': markdown('Bare', PACK),
    'src/pages/bare/page.astro': component('Bare', PACK),
    'src/pages/bare/inline.md': markdown('Bare', ALL_IN_ONE),
  },
  { command: 'astro build', output: 'dist' },
);

testBlog('Astro', site);

for (const [link, what, check] of [
  ['post', 'the copied HTML in Markdown', winBoth],
  ['page', 'the copied HTML in an .astro page', winBoth],
  ['inline', 'All in one', play2048],
]) {
  test(`Astro: ${what} needs no loader in the layout`, async () => {
    const { page } = await visit(`${site.origin}/bare/`);
    await page.getByRole('link', { name: link }).click();
    await check(page);
  });
}
