import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fromRoot } from '../project.js';
import { classicScript } from './classic-script.js';
import { writeOutput } from './output.js';

/** One file that holds every game and language, so that it can be uploaded by itself. */
export async function buildEmbed(out) {
  const code = await classicScript('integrations/embed/main.ts');
  // Either of these would change where the HTML parser ends the script.
  const inline = code.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const template = readFileSync(fromRoot('integrations/embed/page.html'), 'utf8');
  const page = template.replace('<!-- script -->', () => `<script>${inline}</script>`);
  writeOutput(join(out, 'embed.html'), page);
  return `${gzipSync(page, { level: 9 }).length.toLocaleString('en')} bytes gzipped`;
}
