// Importing this gives a test file a desktop of its own, with Orca on it and no sound.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { writeOutput } from '../../scripts/build/output.js';
import { until } from '../host-pages/games.js';

const PATIENCE_MS = 20_000;

export const home = mkdtempSync(join(tmpdir(), 'arcade-orca-'));
const env = {
  PATH: process.env.PATH,
  HOME: home,
  XDG_RUNTIME_DIR: home,
  GSETTINGS_BACKEND: 'memory',
  LANG: 'C.UTF-8',
  ACCESSIBILITY_ENABLED: '1',
  GNOME_ACCESSIBILITY: '1',
};
const running = new Set();

export const writeInHome = (path, text) => writeOutput(join(home, path), text);

/** Starts a program in a process group of its own, which `stop` ends whole. */
export function start(program, ...args) {
  const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  child.on('error', () => {
    throw new Error(`${program} is not installed. .ci/run lists what this suite needs.`);
  });
  running.add(child);
  child.on('exit', () => running.delete(child));
  return child;
}

export async function stop(child) {
  if (!running.has(child)) return;
  process.kill(-child.pid, 'SIGKILL');
  await once(child, 'exit');
}

export const run = (program, ...args) =>
  promisify(execFile)(program, args, { env, timeout: PATIENCE_MS });

const firstLineOf = async ({ stdout }) => `${await once(stdout, 'data')}`.trim();

after(async () => {
  for (const child of [...running].reverse()) await stop(child);
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

writeInHome('.libao', 'default_driver=null\n');
writeInHome(
  '.config/speech-dispatcher/speechd.conf',
  'AudioOutputMethod "libao"\nAddModule "dummy" "sd_dummy" ""\nDefaultModule dummy\n',
);
// Orca buffers its log, reads a new page aloud and names each key, unless it is told not to.
writeInHome(
  '.local/share/orca/orca-customizations.py',
  `import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.sayAllOnLoad = False
orca.settings.enableKeyEcho = False
`,
);
writeInHome('orca.log', '');

/** All that Orca has done so far. It has what Orca asks to speak, not what a later key cuts off. */
export const orcaLog = () => readFileSync(join(home, 'orca.log'), 'utf8');

const screen = start('Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1100x1000x24');
env.DISPLAY = `:${await firstLineOf(screen)}`;
const bus = start('dbus-daemon', '--session', '--nofork', '--print-address');
env.DBUS_SESSION_BUS_ADDRESS = await firstLineOf(bus);
start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately', '--a11y=1', '--screen-reader=1');
start('speech-dispatcher', '--run-single', '--timeout', '0');
await run('gdbus', 'wait', '--session', 'org.a11y.Bus');
start('orca', '--debug-file', join(home, 'orca.log'));
await until(
  () => orcaLog().includes('SPEECH OUTPUT'),
  'Orca starting. Only one can run for each user.',
);
