// PHP's own web server, with several workers, behind the host that fixtures/router.php plays.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { untilReady } from '../../scripts/test/local-server.js';

const ROUTER = fileURLToPath(new URL('fixtures/router.php', import.meta.url));

/** Workers outlive their parent. This ends its whole group once its input closes, however Node ends. */
const AS_A_GROUP = '(php "$@"; kill 0) & read -r _; kill 0';

/** Gives a function that stops it. */
export async function startWebServer(root, env) {
  const { host } = new URL(env.SITE_HOME);
  const settings = ['opcache.enable_cli=1'];
  // These would still show the header that the router takes out of $_SERVER.
  if (env.SITE_DROPS_AUTHORIZATION) {
    settings.push('disable_functions=getallheaders,apache_request_headers');
  }
  const args = [...settings.flatMap((setting) => ['-d', setting]), '-S', host, ROUTER];
  const server = spawn('sh', ['-c', AS_A_GROUP, 'sh', ...args], {
    cwd: root,
    env: { ...env, PHP_CLI_SERVER_WORKERS: '4' },
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  // Every worker holds the output open, so it closes with the last of them.
  const closed = once(server, 'close');
  server.stdout.resume();
  await untilReady(server, () => fetch(`${env.SITE_HOME}/readme.html`, { method: 'HEAD' }));
  return () => {
    server.stdin.end();
    return closed;
  };
}
