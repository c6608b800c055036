// The example, built from the kit's sources. `test/package` builds it as an outsider does.
import { build } from 'vite';
import { hammerPlugin } from '../../scripts/build/hammer.js';
import { fromRoot } from '../../scripts/project.js';

export async function bundle(entry, format = 'iife') {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [hammerPlugin()],
    resolve: {
      alias: {
        'arcade-elements/kit/rules': fromRoot('components/kit/rules.ts'),
        'arcade-elements/kit': fromRoot('components/kit/index.ts'),
      },
    },
    build: {
      write: false,
      lib: {
        entry: fromRoot(entry),
        name: 'minesweeper',
        formats: [format],
      },
    },
  });
  return output[0].code;
}

/** The text of `game` as a classic script, or of `rules` as a module. */
export const buildExample = (half) =>
  bundle(`examples/minesweeper/src/${half}.ts`, half === 'game' ? 'iife' : 'es');

/** Has a test's server answer for `/minesweeper.js`. */
export const serveExample = async (server) =>
  server.add('/minesweeper.js', await buildExample('game'), {
    'content-type': 'text/javascript; charset=utf-8',
  });

export const cellOf = (game, cell) => game.locator('button[role=gridcell]').nth(cell);
