import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from '../support/page.js';
import { gitUrl, installApp } from './consumer.js';
import { assertPlays } from './play.js';

test('installed from a git URL, it builds itself and plays', async (t) => {
  const app = installApp(gitUrl());
  assert.equal(app.node('server.js', 'arcade-elements'), '16\n');
  await assertPlays(await visit((await app.serve('plain', t)).origin));
});
