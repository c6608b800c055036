import { minify } from 'terser';
import { build, minifySync } from 'vite';
import { fromRoot, readJson, root } from '../project.js';
import { toAscii } from './ascii.js';
import { hammerPlugin } from './hammer.js';
import { moduleOrderPlugin } from './module-order.js';
import { checkCredited } from './notices.js';
import { ownGamesPlugin } from './own-games.js';
import { privateLitPlugin } from './private-lit.js';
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

async function bundle(entry, ...plugins) {
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [hammerPlugin(), privateLitPlugin(), ownGamesPlugin(), ...plugins],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: { entry, formats: ['es'] },
      rolldownOptions: { preserveEntrySignatures: false, output: { codeSplitting: false } },
    },
  });
  return output[0];
}

/** Bundles a module, given by its path from the root, into the text of a self-contained script. */
export async function classicScript(entry) {
  const path = fromRoot(entry);
  const { facadeModuleId, moduleIds } = await bundle(path);
  const chunk = await bundle(path, templatesPlugin(), moduleOrderPlugin(facadeModuleId, moduleIds));
  checkCredited(chunk.moduleIds);
  const { code } = await minify(chunk.code, {
    module: true,
    ecma: 2022,
    compress: { passes: 3 },
    format: { comments: false },
  });
  // Together the two minifiers leave 1 to 2% less than either does alone.
  const script = minifySync(entry + '.js', `(()=>{"use strict";${code}})()`, {
    compress: { target: 'es2022' },
  });
  // The semicolons keep the script apart from its neighbours when a cache plugin joins them.
  const hint = chunk.moduleIds.some((id) => id.endsWith('/cabinet/cabinet.ts')) ? COMPILE_HINT : '';
  return `${banner(chunk.moduleIds)}\n${hint};${toAscii(script.code)}\n`;
}
