import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fromRoot, root } from '../../scripts/project.js';
import { command, launch } from './process.js';
import { newDatabase, played, scratch, serve, visitor } from './support.js';

const manual = readFileSync(fromRoot('docs/leaderboard-server.md'), 'utf8');

test('the manual’s command serves on loopback, with its file where it was typed, and stops with npm', async (t) => {
  const printed = /^npm (run leaderboard -- .*)$/m.exec(manual)[1].replace('8787', '0');
  const npm = ['npm', '--silent', '--prefix', root, ...printed.split(' ')];
  const server = await launch(npm, { cwd: scratch });
  t.after(() => server.stop());
  assert.match(server.address, /^http:\/\/127\.0\.0\.1:\d+$/);
  const { headers, rank } = await visitor(server, 'Ada', { origin: 'https://my.blog' }).post(
    played(1),
  );
  assert.deepEqual([rank, headers.get('access-control-allow-origin')], [1, 'https://my.blog']);
  assert.ok(existsSync(join(scratch, 'scores.db')));
  await server.stop();
  assert.match(server.log, /"msg":"stopped"/);
});

test('a backup of a running server has its latest score, and replaces no file', async () => {
  const server = await serve();
  await visitor(server, 'Ada').post(played(1));
  const copy = newDatabase();
  const backUp = () => command(['backup', copy, '--database', server.database]);
  assert.equal((await backUp()).status, 0);
  assert.match((await backUp()).errors, /already exists/);
  assert.deepEqual(await visitor(await serve([], copy)).sees(), await visitor(server).sees());
});

test('a file that is no database is named and left as it is, and a command makes none', async () => {
  const [other, missing] = [newDatabase(), newDatabase()];
  const text = 'Not a database. '.repeat(100);
  writeFileSync(other, text);
  await assert.rejects(serve([], other), /\d\.db cannot be opened\. file is not a database/);
  assert.equal(readFileSync(other, 'utf8'), text);
  assert.match((await command(['lists', '--database', missing])).errors, /\d\.db cannot be opened/);
  assert.equal(existsSync(missing), false);
});
