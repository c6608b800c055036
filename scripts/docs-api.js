// Usage: npm run docs:api -- [--check]
// Rewrites the marked tables of docs/api.md from the manifest, or only checks that they match it.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { createManifest } from './build/manifest.js';
import { apiTables } from './docs/api-tables.js';
import { fromRoot } from './project.js';
import { fail } from './setup/run.js';

const filepath = fromRoot('docs/api.md');
const current = readFileSync(filepath, 'utf8');

let text = current;
for (const [name, table] of Object.entries(apiTables(await createManifest()))) {
  const marked = new RegExp(`(<!-- generated: ${name} -->)[^]*?(<!-- end -->)`);
  if (!marked.test(text)) fail(`docs/api.md has lost the marks around its ${name}.`);
  text = text.replace(marked, (_, start, end) => `${start}\n\n${table}\n\n${end}`);
}
text = await format(text, { ...(await resolveConfig(filepath)), filepath });

if (!process.argv.includes('--check')) writeFileSync(filepath, text);
else if (text !== current)
  fail('docs/api.md differs from the catalogue or the JSDoc. Run: npm run docs:api');
