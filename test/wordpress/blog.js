// Importing this gives a test file a WordPress with the built zip installed as an owner would.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { dist, visit } from '../support/page.js';
import { startWordPress } from './site.js';

export const site = await startWordPress();
after(() => site.stop());
afterEach(() => assert.deepEqual(site.complaints(), []));

/** Opens an address as a user who has logged in. */
export async function visitAs(user, url) {
  const visitor = await visit(`${site.origin}/wp-login.php`, {
    viewport: { width: 1500, height: 1000 },
  });
  const form = { log: user, pwd: site.password, redirect_to: `${site.origin}/readme.html` };
  await visitor.context.request.post(visitor.url, { form });
  await visitor.page.goto(url);
  return visitor;
}

/** The plugin's scripts that a page asked for, by name. */
export const scriptsLoaded = ({ requests }) =>
  requests.flatMap((url) => /plugins\/arcade-elements\/scripts\/(.*)\.js/.exec(url)?.[1] ?? []);

/** What a page tells its editors. */
export const notesOn = (page) => page.locator('.arcade-elements-note').allTextContents();

const { page, context } = await visitAs(
  'admin',
  `${site.origin}/wp-admin/plugin-install.php?tab=upload`,
);
await page.setInputFiles('#pluginzip', join(dist, 'arcade-elements-wordpress.zip'));
await page.getByRole('button', { name: 'Install Now' }).click();
await page.getByRole('link', { name: 'Activate Plugin' }).click();
await page.getByText('Plugin activated.').waitFor();
await context.close();
