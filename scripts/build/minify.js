import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { minify } from 'terser';
import { minifySync } from 'vite';
import { fromRoot } from '../project.js';
import { writeOutput } from './output.js';

/** Together the two minifiers leave 1 to 2% less than either does alone. */
async function minifyAfresh(module) {
  const { code } = await minify(module, {
    module: true,
    ecma: 2022,
    compress: { passes: 2, inline: 1, sequences: false },
    format: { comments: false },
  });
  return minifySync('script.js', asScript(code), { compress: { target: 'es2022' } }).code;
}

/** A module with no imports or exports, as a classic script that has no globals. */
export const asScript = (module) => `(()=>{"use strict";${module}})()`;

/** Minifying is most of a build's time, so each result is kept until the next `npm ci`. */
export async function minified(module) {
  const hash = createHash('sha256')
    .update(`${minifyAfresh}${asScript(module)}`)
    .digest('hex');
  const kept = fromRoot('node_modules/.cache/minified', hash);
  if (!existsSync(kept)) writeOutput(kept, await minifyAfresh(module));
  return readFileSync(kept, 'utf8');
}
