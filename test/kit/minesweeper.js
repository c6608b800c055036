// The example, built from the kit's sources. `test/package` builds it as an outsider does.
import { build } from 'vite';
import { hammerPlugin } from '../../scripts/build/hammer.js';
import { fromRoot } from '../../scripts/project.js';

/** The text of `game` as a classic script, or of `rules` as a module. */
export async function buildExample(half) {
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
        entry: fromRoot(`examples/minesweeper/src/${half}.ts`),
        name: 'minesweeper',
        formats: [half === 'game' ? 'iife' : 'es'],
      },
    },
  });
  return output[0].code;
}

export const cellOf = (game, cell) => game.locator('[role=gridcell]').nth(cell);
