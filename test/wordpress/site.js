// A throw-away WordPress from Debian's packages: its own files, database and loopback port.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort, untilReady } from '../../scripts/test/local-server.js';

const DEBIAN_WORDPRESS = '/usr/share/wordpress';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

async function startDatabase(folder, socket) {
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
    {
      stdio: 'ignore',
    },
  );
  const create = ['--no-defaults', `--socket=${socket}`, '-uroot', '-eCREATE DATABASE wordpress'];
  await untilReady(server, () => execFileSync('mariadb', create, { stdio: 'pipe' }));
  return server;
}

function copyWordPress(folder) {
  execFileSync('cp', ['-rL', DEBIAN_WORDPRESS, folder]);
  writeFileSync(join(folder, 'wp-config.php'), fixture('wp-config.php'));
  mkdirSync(join(folder, 'wp-content/mu-plugins'));
  writeFileSync(join(folder, 'wp-content/mu-plugins/test-site.php'), fixture('test-site.php'));
}

export async function startWordPress() {
  if (!existsSync(DEBIAN_WORDPRESS)) throw new Error('WordPress is needed: see docs/testing.md');
  const folder = mkdtempSync(join(tmpdir(), 'arcade-wordpress-'));
  const files = join(folder, 'site');
  const host = `127.0.0.1:${await freePort()}`;
  const origin = `http://${host}`;
  const password = randomUUID();
  const env = {
    ...process.env,
    SITE_ORIGIN: origin,
    SITE_SOCKET: join(folder, 'database.sock'),
    SITE_LOG: join(folder, 'php.log'),
    SITE_PASSWORD: password,
  };
  const php = (code, input) =>
    execFileSync('php', ['-r', code], { cwd: files, env, input }).toString();

  copyWordPress(files);
  const database = await startDatabase(join(folder, 'database'), env.SITE_SOCKET);
  // Also when set-up throws, and nobody is left to call `stop()`.
  process.on('exit', () => database.kill());
  php(`?>${fixture('install.php')}`);
  const web = spawn('php', ['-d', 'opcache.enable_cli=1', '-S', host], {
    cwd: files,
    env,
    stdio: 'ignore',
  });
  process.on('exit', () => web.kill());
  await untilReady(web, () => fetch(`${origin}/readme.html`));

  return {
    origin,
    password,
    files,
    /** Adds a must-use plugin, and gives a function that removes it. */
    addPlugin(code) {
      const path = join(files, `wp-content/mu-plugins/${randomUUID()}.php`);
      writeFileSync(path, code);
      return () => rmSync(path);
    },
    /** Publishes a post as a user, through the same filters as the editor. Gives its address. */
    publish: (content, user = 'author') =>
      php(`$user = '${user}'; ?>${fixture('publish.php')}`, content),
    setOption: (name, value) =>
      php(`require 'wp-load.php'; update_option('${name}', stream_get_contents(STDIN));`, value),
    /** What PHP has logged about the plugin. */
    complaints: () =>
      (existsSync(env.SITE_LOG) ? readFileSync(env.SITE_LOG, 'utf8') : '')
        .split('\n')
        .filter((line) =>
          /plugins\/arcade-elements|Fatal error|called <strong>incorrectly/.test(line),
        ),
    async stop() {
      await Promise.all([web, database].map((server) => server.kill() && once(server, 'exit')));
      rmSync(folder, { recursive: true });
    },
  };
}
