import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, readJson } from '../project.js';
import { writeOutput } from './output.js';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

const BUNDLED = ['lit', 'lit-element', 'lit-html', '@lit/reactive-element', 'hammerjs'];

/** The configurator makes its zip and reads a spreadsheet's rows with these. */
const SITE_ONLY = ['fflate', 'papaparse'];

/** Stops the build if a bundle has taken in a package that the notices leave out. */
export function checkCredited(moduleIds) {
  for (const id of moduleIds) {
    const name = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];
    if (name && !BUNDLED.includes(name)) throw new Error(`Add ${name} to scripts/build/notices.js`);
  }
}

function noticeOf(name) {
  const folder = `node_modules/${name}`;
  const { version, license } = readJson(`${folder}/package.json`);
  const file = readdirSync(fromRoot(folder)).find((each) => each.startsWith('LICENSE'));
  return `${name} ${version} (${license})\n\n${readFileSync(fromRoot(folder, file), 'utf8').trim()}\n`;
}

export function thirdPartyNotices() {
  const heading = `The scripts of arcade-elements include parts of these packages. Only the demo site has ${SITE_ONLY.join(' and ')}.\n`;
  return [heading, ...[...BUNDLED, ...SITE_ONLY].map(noticeOf)].join(`\n${'-'.repeat(80)}\n`);
}

export function buildNotices(out) {
  writeOutput(join(out, NOTICES_FILE), thirdPartyNotices());
}
