// Builds a site with a host's own command, and serves it.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { writeOutput } from '../../scripts/build/output.js';
import { fromRoot, tags } from '../../scripts/project.js';
import { printed } from '../docs/printed.js';
import { dist, startServer } from '../support/page.js';

const PACKAGES = fromRoot('test/hosts/node_modules');

/** Beside the packages, so that a site's imports find them. */
const SITES = fromRoot('test/hosts/.cache');

const SCRIPTS = ['arcade-loader', 'arcade-levels', 'locales/de', ...tags];

export const packaged = (path) => readFileSync(join(PACKAGES, path), 'utf8');

/** The files that an owner uploads. */
export const gamesIn = (folder) =>
  Object.fromEntries(
    SCRIPTS.map((name) => [`${folder}/${name}.js`, readFileSync(join(dist, `${name}.js`), 'utf8')]),
  );

/** The manual's block that starts with a file's name, as that file. */
export const recipeFor = (path) => ({ [path]: printed('docs/recipes.md', `// ${path}\n`) });

/** Writes `files`, runs the `command` among them if there is one, and serves the `output` folder. */
export async function publish(files, { command, output = '.' } = {}) {
  mkdirSync(SITES, { recursive: true });
  const cwd = mkdtempSync(join(SITES, 'site-'));
  after(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files }))
    writeOutput(join(cwd, path), text);
  if (command) {
    const [program, ...options] = command.split(' ');
    const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
    await promisify(execFile)(join(PACKAGES, '.bin', program), options, { cwd, env });
  }
  const server = await startServer(join(cwd, output));
  after(() => server.close());
  return server;
}
