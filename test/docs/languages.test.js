import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Wording } from '../../components/page/wording.js';
import { printed } from './printed.js';

test("the manual's call of registerText adds a language", async (t) => {
  const entry = import.meta.resolve('../../components/game-2048/define.ts');
  const code = printed('docs/languages.md', 'registerText');
  const folder = mkdtempSync(join(tmpdir(), 'arcade-manual-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'dutch.mjs'), code.replace('arcade-elements/game-2048', entry));
  await import(pathToFileURL(join(folder, 'dutch.mjs')));
  const dutch = new Wording({}, 'nl');
  assert.deepEqual([dutch.say('start'), dutch.say('scored', { score: 4 })], ['Begin', 'Punten: 4']);
});
