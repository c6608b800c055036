import { spawnSync } from 'node:child_process';
import { root } from '../project.js';

/** Runs a command in the project's root with its output shown, and says whether it succeeded. */
export function run(command, args, env = {}, stdio = 'inherit') {
  const { status } = spawnSync(command, args, {
    cwd: root,
    stdio,
    env: { ...process.env, ...env },
    // On Windows npm is a batch file.
    shell: command === 'npm' && process.platform === 'win32',
  });
  return status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
