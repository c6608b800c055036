import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { fromRoot, root } from '../project.js';
import { hammerPlugin } from './hammer.js';
import { kitFiles } from './kit-games.js';
import { shippedGames } from './sources.js';
import { templatesPlugin } from './templates.js';

const PAGES = ['index.html', 'demo/post.html'];

/** Copied as they are, so that View Source shows the markup that a visitor would write. */
const VERBATIM = ['demo/gallery', 'demo/icon.svg', 'demo/styles/base.css'];

/** Gives each game the style with which a snippet holds its place, and the configurator the kit's games. */
export function pagesPlugin(kitGames) {
  return {
    name: 'site-pages',
    async transformIndexHtml(html, { filename }) {
      if (!PAGES.some((page) => fromRoot(page) === filename)) return html;
      const more = kitGames.length ? ` games="${kitGames.map(({ tag }) => tag).join(' ')}"` : '';
      return (await shippedGames()).reduce(
        (page, { tag, boxes }) =>
          page.replaceAll(`<${tag}`, `<${tag} style="${boxes.at(-1).style}"`),
        html.replace('<game-configurator', `$&${more}`),
      );
    },
  };
}

/** The pages refer to their files by relative paths, so the site works at any address. */
export async function buildPages(out, kitGames = []) {
  for (const path of VERBATIM) cpSync(fromRoot(path), join(out, path), { recursive: true });
  for (const [name, path] of kitFiles(kitGames)) cpSync(path, join(out, name));
  await build({
    root,
    base: './',
    configFile: false,
    logLevel: 'warn',
    plugins: [hammerPlugin(), templatesPlugin(), pagesPlugin(kitGames)],
    build: {
      outDir: out,
      emptyOutDir: false,
      rolldownOptions: { input: PAGES.map((page) => fromRoot(page)) },
    },
  });
}
