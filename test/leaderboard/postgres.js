// A PostgreSQL of the test's own: in a scratch folder, on a free loopback port.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Debian keeps the server's programs off `PATH`. */
const DEBIAN = '/usr/lib/postgresql';
const programs = existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).at(-1), 'bin') : '';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-postgres-'));
  chmodSync(folder, 0o777);
  const data = join(folder, 'data');
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const asUser = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
  function run(program, ...args) {
    const [command, ...rest] = [...asUser, join(programs, program), ...args];
    return execFileSync(command, rest, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  }
  const options = `-p ${port} -h 127.0.0.1 -k ${folder}`;
  const start = () => run('pg_ctl', 'start', '-D', data, '-l', join(folder, 'log'), '-o', options);
  const stop = () => run('pg_ctl', 'stop', '-D', data, '-m', 'immediate');
  run('initdb', '-D', data, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  start();

  let made = 0;
  return {
    run,
    start,
    /** As a crash would. */
    stop,
    /** The address of a new, empty database. */
    create() {
      run('createdb', '-h', '127.0.0.1', '-p', `${port}`, '-U', 'test', `scores${++made}`);
      return `postgres://test@127.0.0.1:${port}/scores${made}`;
    },
    remove() {
      stop();
      rmSync(folder, { recursive: true });
    },
  };
}
