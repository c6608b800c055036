// Runs before anything is installed, so it and what it imports use only Node's own modules.
import { existsSync } from 'node:fs';
import { fromRoot, readJson } from '../project.js';
import { fail, run } from './run.js';

/** npm's record of what it last installed. */
const INSTALLED = 'node_modules/.package-lock.json';

function matchesLockfile() {
  if (!existsSync(fromRoot(INSTALLED))) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export function ensureDependencies() {
  if (matchesLockfile()) return;
  console.error('Installing dependencies with npm ci.');
  // Without --ignore-scripts, `prepare` would build everything before the caller builds its part.
  if (!run('npm', ['ci', '--include=dev', '--ignore-scripts'])) fail('npm ci failed.');
}
