import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { slimHammer } from '../../scripts/build/hammer.js';
import { rewrite } from '../../scripts/build/rewrite.js';
import { filesIn, fromRoot } from '../../scripts/project.js';

const source = readFileSync(fromRoot('node_modules/hammerjs/hammer.js'), 'utf8');
const importSlim = () => import(`data:text/javascript,${encodeURIComponent(slimHammer(source))}`);

test('slim Hammer imports with no DOM and sets no global', async () => {
  const before = Object.keys(globalThis);
  const { default: Hammer } = await importSlim();
  assert.equal(typeof Hammer.Manager, 'function');
  assert.deepEqual(Object.keys(globalThis), before);
});

test('slim Hammer has every member that the sources use', async () => {
  const { default: Hammer } = await importSlim();
  const used = filesIn('components').flatMap(
    (file) => readFileSync(fromRoot(file), 'utf8').match(/(?<=\bHammer\.)[A-Z]\w+/g) ?? [],
  );
  assert.deepEqual(
    used.filter((name) => !(name in Hammer)),
    [],
  );
});

test('a changed dependency stops the build', () => {
  assert.throws(() => slimHammer(`${source} `), /hammerjs has changed/);
  assert.throws(() => rewrite('lit', 'abc', [['x', 'y']]), /lit has changed/);
});
