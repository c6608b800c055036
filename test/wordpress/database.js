// A throw-away MariaDB with an empty database called `wordpress`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { userInfo } from 'node:os';
import { untilReady } from '../../scripts/test/local-server.js';

/** Gives a function that stops it. */
export async function startDatabase(folder, socket) {
  // A server that starts clears out temporary tables, which crashes another that shares their folder.
  const scratch = mkdtempSync(`${folder}-tmp-`);
  const folders = [`--datadir=${folder}`, `--tmpdir=${scratch}`];
  const options = ['--no-defaults', ...folders, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...options, '--auth-root-authentication-method=normal'], {
    stdio: 'pipe',
  });
  const server = spawn(
    '/usr/sbin/mariadbd',
    [...options, '--skip-networking', `--socket=${socket}`],
    { stdio: 'ignore' },
  );
  const exited = once(server, 'exit');
  // Also when set-up throws, and nobody is left to stop it.
  const kill = () => server.kill();
  process.on('exit', kill);
  const create = ['--no-defaults', `--socket=${socket}`, '-uroot', '-eCREATE DATABASE wordpress'];
  await untilReady(server, () => execFileSync('mariadb', create, { stdio: 'pipe' }));
  return () => {
    process.off('exit', kill);
    kill();
    return exited;
  };
}
