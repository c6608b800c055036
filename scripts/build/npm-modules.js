import { join } from 'node:path';
import { build } from 'vite';
import { companions, fromRoot, languages, root, tags } from '../project.js';
import { toAscii } from './ascii.js';
import { hammerPlugin } from './hammer.js';
import { checkCredited } from './notices.js';
import { writeFolder } from './output.js';
import { templatesPlugin } from './templates.js';

/** The package's entries, from the name that is imported to its module in `components/`. */
const ENTRIES = [
  ['index', 'index'],
  ['engine', 'engine'],
  ['kit', 'kit/index'],
  ['kit/about', 'kit/about'],
  ['kit/rules', 'kit/rules'],
  ['kit/contract', 'kit/contract'],
  ['react', 'react/index'],
  ...companions.map((name) => [`arcade-${name}`, `${name}/index`]),
  ...tags.map((tag) => [tag, `${tag}/define`]),
  ...languages.map((language) => [`locales/${language}`, `locales/${language}`]),
];

/** ES modules that share their common code, with Lit and React left to the application. */
export async function buildModules(out) {
  const entry = Object.fromEntries(
    ENTRIES.map(([name, module]) => [name, fromRoot(`components/${module}.ts`)]),
  );
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [hammerPlugin(), templatesPlugin()],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        external: /^(lit|@lit\/react|react)(\/|$)/,
        output: {
          entryFileNames: '[name].js',
          chunkFileNames: 'shared/[name]-[hash].js',
          // A framework with server components has to be told that these need the browser.
          banner: ({ name }) => (name === 'react' ? `'use client';` : ''),
        },
      },
    },
  });
  checkCredited(output.flatMap((chunk) => chunk.moduleIds));
  const files = output.map(({ fileName, code }) => [fileName, toAscii(code)]);
  writeFolder(join(out, 'npm'), new Map(files));
}
