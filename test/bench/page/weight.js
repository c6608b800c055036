import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { companionTags, tags } from '../../../scripts/project.js';
import { dist } from '../../support/server.js';
import { PEER, peerScript } from './harness.js';

const weigh = (code) => ({ bytes: code.length, gzipped: gzipSync(code, { level: 9 }).length });

export function weight() {
  const ours = ['arcade-loader', 'arcade', ...companionTags, ...tags].map((name) => [
    name,
    weigh(readFileSync(join(dist, `${name}.js`))),
  ]);
  return { ...Object.fromEntries(ours), [PEER]: weigh(peerScript) };
}
