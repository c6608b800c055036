// Usage: npm run build:site -- [--out DIR]
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildTargets, downloads } from './build/site-downloads.js';
import { buildPages } from './build/site-pages.js';
import { fromRoot } from './project.js';

const { values } = parseArgs({ options: { out: { type: 'string' } } });
const out = resolve(values.out ?? fromRoot('site'));

// A folder that the caller names may hold files that are not ours to delete.
if (!values.out) rmSync(out, { recursive: true, force: true });

await buildTargets([...new Set([...downloads.values()].flat())], out);
await buildPages(out);
console.error(`built the site in ${out}`);
