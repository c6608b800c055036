import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { companionTags, fromRoot, tags } from '../../scripts/project.js';
import { dist } from '../support/server.js';

/** In bytes, gzipped. A script that is over its budget has a ceiling too. */
const LIMITS = {
  'arcade-loader': { budget: 1600 },
  'arcade-levels': { budget: 9000 },
  'arcade-leaderboard': { budget: 12_000, ceiling: 16_000 },
  arcade: { budget: 70_000, ceiling: 98_000 },
  'game-2048': { budget: 42_000, ceiling: 67_000 },
  'snake-game': { budget: 42_000, ceiling: 70_000 },
  'threes-1536': { budget: 42_000, ceiling: 70_000 },
  'south-park-run': { budget: 54_000, ceiling: 76_000 },
};

const manual = readFileSync(fromRoot('docs/performance.md'), 'utf8');

for (const name of ['arcade-loader', 'arcade', ...companionTags, ...tags]) {
  const { budget, ceiling } = LIMITS[name];
  const { length } = gzipSync(readFileSync(join(dist, `${name}.js`)), { level: 9 });

  test(`${name}.js is within its ${ceiling ? 'ceiling' : 'budget'}`, () => {
    assert.ok(
      length <= (ceiling ?? budget),
      `${length} bytes gzipped is over ${ceiling ?? budget}`,
    );
  });

  test(`the manual gives the budget of ${name}.js, and says whether it is missed`, () => {
    const row = manual.split('\n').find((line) => line.startsWith(`| \`${name}.js\``));
    assert.ok(row.includes(` ${budget.toLocaleString('en')}`), row);
    assert.deepEqual([row.includes('missed'), !!ceiling], [length > budget, length > budget]);
  });
}
