// Runs before anything is installed, so it and what it imports use only Node's own modules.
import { existsSync } from 'node:fs';
import { fromRoot, readJson } from '../project.js';
import { fail, run } from './run.js';

/** npm's record of what it last installed. */
const INSTALLED = 'node_modules/.package-lock.json';

function matchesLockfile(folder) {
  if (!existsSync(fromRoot(folder, INSTALLED))) return false;
  const installed = readJson(`${folder}/${INSTALLED}`).packages;
  return Object.entries(readJson(`${folder}/package-lock.json`).packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/** Installs the packages of the project, or of a folder in it that has a lockfile of its own. */
export function ensureDependencies(folder = '.', { withScripts = false } = {}) {
  if (matchesLockfile(folder)) return;
  console.error('Installing dependencies with npm ci.');
  // Without --ignore-scripts, `prepare` would build everything before the caller builds its part.
  const install = [
    'ci',
    '--prefix',
    folder,
    '--include=dev',
    `--ignore-scripts=${!withScripts}`,
    '--no-audit',
    '--no-fund',
  ];
  // Standard output is the caller's, and may be on its way to a file.
  if (!run('npm', install, {}, ['inherit', 2, 2])) fail('npm ci failed.');
}
