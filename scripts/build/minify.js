import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { minify } from 'terser';
import { minifySync } from 'vite';
import { fromRoot } from '../project.js';
import { writeOutput } from './output.js';

/** Names that are all of two common letters compress better than the shortest ones. */
const LETTERS = 'etnriaoslcudfphmgvybwxkjqz';
const nth_identifier = { get: (n) => LETTERS[n % 16] + (LETTERS[n >> 4] ?? n) };

/** Together the two minifiers leave 1 to 2% less than either does alone. */
async function minifyAfresh(module, shortened) {
  const { code } = await minify(module, {
    module: true,
    ecma: 2022,
    compress: {
      passes: 3,
      keep_fargs: false,
      inline: 1,
      sequences: false,
      pure_getters: true,
      pure_new: true,
      unsafe_arrows: true,
      unsafe_methods: true,
    },
    mangle: { properties: !!shortened && { regex: shortened, builtins: true, nth_identifier } },
    format: { comments: false },
  });
  return minifySync('script.js', asScript(code), { compress: { target: 'es2022' } }).code;
}

/** A module with no imports or exports, as a classic script that has no globals. */
export const asScript = (module) => `(()=>{"use strict";${module}})()`;

/**
 * Properties whose names match `shortened` get short ones. Minifying is most of a build's time,
 * so each result is kept until the next `npm ci`.
 */
export async function minified(module, shortened) {
  const hash = createHash('sha256')
    .update(`${minifyAfresh}${shortened}${asScript(module)}`)
    .digest('hex');
  const kept = fromRoot('node_modules/.cache/minified', hash);
  if (!existsSync(kept)) writeOutput(kept, await minifyAfresh(module, shortened));
  return readFileSync(kept, 'utf8');
}
