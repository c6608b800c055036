import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { companionTags, fromRoot, tags } from '../../scripts/project.js';
import { dist } from '../support/server.js';

const ALLOWANCE = 1.05;

// The sizes are stated once, in the manual, so that it cannot drift far from the truth either.
const manual = readFileSync(fromRoot('docs/performance.md'), 'utf8');

for (const file of ['arcade', ...companionTags, ...tags].map((name) => `${name}.js`)) {
  test(`${file} is within 5% of its documented size`, () => {
    const [, figure] = new RegExp(`\\| \`${file}\` +\\| +([\\d,]+) `).exec(manual);
    const stated = +figure.replace(',', '');
    const { length } = gzipSync(readFileSync(join(dist, file)), { level: 9 });
    assert.ok(length <= stated * ALLOWANCE, `${length} bytes gzipped is over ${stated} + 5%`);
  });
}
