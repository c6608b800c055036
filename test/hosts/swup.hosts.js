import { printed } from '../docs/printed.js';
import { blogFiles, testBlog } from './blog.js';
import { gamesIn, packaged, publish } from './site.js';

const LOADER = printed('docs/recipes.md', '<script src="/games/arcade-loader.js"');

const LIBRARIES = {
  'swup.js': packaged('swup/dist/Swup.umd.js'),
  'head.js': packaged('@swup/head-plugin/dist/index.umd.js'),
  'scripts.js': packaged('@swup/scripts-plugin/dist/index.umd.js'),
};

/** The old content fades, and so is still in the page for a while under the new address. */
const FADE = `<style>
  .transition-fade { transition: opacity 50ms }
  .is-animating .transition-fade { opacity: 0 }
</style>`;

const publishWith = (headFor, plugins) =>
  publish({
    ...gamesIn('games'),
    ...LIBRARIES,
    ...blogFiles((path, html) => [
      `${path}.html`,
      `<!doctype html><html lang="en"><meta charset="utf-8">
      <meta name="viewport" content="width=device-width">${FADE}${headFor(path)}
      <body><main id="swup" class="transition-fade">${html}</main>
      ${Object.keys(LIBRARIES)
        .map((file) => `<script src="/${file}" data-swup-ignore-script></script>`)
        .join('')}
      <script data-swup-ignore-script>new Swup({ plugins: [${plugins}] })</script>`,
    ]),
  });

const relativeLoader = (path) => LOADER.replace('"/', path === 'index' ? '"' : '"../../');

testBlog('swup, with a relative src', await publishWith(relativeLoader, ''));

testBlog(
  'swup, with its head and scripts plugins, and :not(:defined) hidden',
  await publishWith(
    () => `${LOADER}<style>:not(:defined) { display: none }</style>`,
    'new SwupHeadPlugin(), new SwupScriptsPlugin()',
  ),
);
