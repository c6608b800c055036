import { build } from 'vite';
import { fromRoot, readJson, root } from '../project.js';
import { toAscii } from './ascii.js';
import { hammerPlugin } from './hammer.js';
import { asScript, minified } from './minify.js';
import { checkCredited } from './notices.js';
import { gatherStyles, plainStyles, shortenPrivateProperties } from './pack-styles.js';
import { litPlugin } from './lit.js';
import { templatesPlugin } from './templates.js';

const { name, version, license } = readJson('package.json');

/** Has Chrome compile a game while it downloads, off the main thread: a quarter of the cost of loading. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

function banner(moduleIds) {
  const holds = (folder) => moduleIds.some((id) => id.includes(`/node_modules/${folder}/`));
  const credits = [
    `${name} ${version}, ${license}`,
    holds('@lit/reactive-element') && 'Lit (c) Google LLC, BSD-3-Clause',
    holds('hammerjs') && 'Hammer.js (c) its contributors, MIT',
  ];
  return `/*! ${credits.filter(Boolean).join(' | ')} */`;
}

async function bundle(entry, define, slims) {
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [hammerPlugin(), litPlugin(slims), templatesPlugin()],
    define,
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        preserveEntrySignatures: false,
        output: { codeSplitting: false },
        // With no paths in it, the code is the same in any folder, and is minified once.
        experimental: { attachDebugInfo: 'none' },
      },
    },
  });
  return output[0];
}

/**
 * Bundles a module, given by its path from the root, into the text of a self-contained script.
 * `define` has JSON to put in place of some global names.
 */
export async function classicScript(entry, { define, readable, shortened } = {}) {
  const { code, moduleIds } = await bundle(fromRoot(entry), define, !!shortened);
  checkCredited(moduleIds);
  const isGame = moduleIds.some((id) => id.endsWith('/cabinet/cabinet.ts'));
  const packed = shortenPrivateProperties(
    isGame ? gatherStyles(code) : plainStyles(code, moduleIds),
  );
  const script = readable ? asScript(`\n${code}\n`) : await minified(packed, shortened);
  const hint = isGame ? COMPILE_HINT : '';
  // The semicolons keep the script apart from its neighbours when a cache plugin joins them.
  return `${banner(moduleIds)}\n${hint};${toAscii(script.replace(/;?$/, ';'))}\n`;
}
