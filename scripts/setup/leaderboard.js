// Runs before anything is installed, so it and what it imports use only Node's own modules.
import { statSync } from 'node:fs';
import { filesIn, fromRoot, LEADERBOARD } from '../project.js';
import { ensureDependencies } from './dependencies.js';
import { fail, run } from './run.js';

const SOURCES = [
  'components',
  'scripts',
  'integrations/referee',
  `${LEADERBOARD}/src`,
  `${LEADERBOARD}/pages`,
];

const changedAt = (path) => statSync(fromRoot(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs and builds whatever of the server is missing or out of date. */
export function ensureLeaderboard() {
  // better-sqlite3's install script fetches its binary, or else compiles one.
  ensureDependencies(LEADERBOARD, { withScripts: true });
  // The build writes this last.
  const built = changedAt(`${LEADERBOARD}/dist/THIRD-PARTY-NOTICES.txt`);
  const sources = [...SOURCES.flatMap(filesIn), `${LEADERBOARD}/package.json`];
  if (sources.every((path) => changedAt(path) < built)) return;
  ensureDependencies();
  console.error('Building the leaderboard server.');
  if (!run(process.execPath, ['scripts/build-leaderboard.js'])) fail('The build failed.');
}
