// Importing this gives a test file databases of the suite's kind, and servers that stop after each test.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { startServer } from '../../integrations/leaderboard/dist/server.js';
import { databaseFlag, serverFlags } from '../../integrations/leaderboard/dist/settings.js';
import { startPostgres } from './postgres.js';
import { CLI, launch, serverPackage, UNLIMITED } from './process.js';
import * as sql from './sql.js';

export * from './games.js';

export const ADMIN_TOKEN = 'a token of the owner';
export const scratch = mkdtempSync(join(tmpdir(), 'arcade-leaderboard-'));
const kind = process.env.TEST_DATABASE;
export const postgres =
  /^(postgres|pgbouncer)$/.test(kind) && (await startPostgres({ pooled: kind === 'pgbouncer' }));

let stops = [];
afterEach(async () => {
  await Promise.all(stops.map((stop) => stop()));
  stops = [];
});
after(() => {
  if (postgres) postgres.remove();
  rmSync(scratch, { recursive: true });
});

let files = 0;
export const newDatabase = () => (postgres ? postgres.create() : join(scratch, `${++files}.db`));

/** Past the pooler, where a dump's settings would stay on the connection for the next client. */
export const runSql = (database, text) =>
  sql.runSql(postgres ? postgres.direct(database) : database, text);

/** Later flags replace these. */
const usualFlags = (database) => ['--port', '0', '--database', database, ...UNLIMITED];

export function settingsFrom(flags) {
  const program = new (serverPackage('commander').Command)();
  for (const flag of [databaseFlag(), ...serverFlags()]) program.addOption(flag);
  return program.parse(flags, { from: 'user' }).opts();
}

/** A server in this process. Setting its `time` to a date stops its clock there. */
export async function serve(flags = [], database = newDatabase()) {
  const settings = settingsFrom([...usualFlags(database), '--log-level', 'silent', ...flags]);
  const server = { database, time: undefined };
  const { address, close } = await startServer(settings, () =>
    server.time ? Date.parse(server.time) : Date.now(),
  );
  let closing;
  stops.push((server.stop = () => (closing ??= close())));
  return Object.assign(server, { address });
}

/** A server in a process of its own. */
export async function spawnServer(flags = [], database = newDatabase()) {
  const server = await launch([process.execPath, CLI, ...usualFlags(database), ...flags]);
  stops.push(() => server.stop('SIGKILL'));
  return Object.assign(server, { database });
}
