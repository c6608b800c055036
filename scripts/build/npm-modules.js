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
  ...companions.map((name) => [`arcade-${name}`, `${name}/index`]),
  ...tags.map((tag) => [tag, `${tag}/define`]),
  ...languages.map((language) => [`locales/${language}`, `locales/${language}`]),
];

/** ES modules that share their common code, with Lit left to the application. */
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
        external: /^lit(\/|$)/,
        output: { entryFileNames: '[name].js', chunkFileNames: 'shared/[name]-[hash].js' },
      },
    },
  });
  checkCredited(output.flatMap((chunk) => chunk.moduleIds));
  const files = output.map(({ fileName, code }) => [fileName, toAscii(code)]);
  writeFolder(join(out, 'npm'), new Map(files));
}
