import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createServer } from 'vite';
import { root } from '../../scripts/project.js';
import { freePort } from '../../scripts/test/local-server.js';
import { open, visit } from '../support/page.js';
import { play } from './play.js';

const port = await freePort();
const vite = await createServer({ root, logLevel: 'error', server: { port, watch: null } });
await vite.listen();
after(() => vite.close());

test('the development server shows the site and builds what its snippets load', async () => {
  const site = await visit(vite.resolvedUrls.local[0], {
    beforeLoad: (page) => page.setDefaultTimeout(120_000),
  });
  await play(site.page, site.page.locator('#threes'));
  const snippet = await site.page.locator('#first-snippet code').textContent();
  const script = await fetch(/src="(.*?)"/.exec(snippet)[1]);
  assert.match(await script.text(), /^\/\*! arcade-elements/);
  const { page, messages } = await open(snippet);
  await play(page, page.locator('snake-game'));
  assert.deepEqual([site.errors, messages], [[], []]);
});
