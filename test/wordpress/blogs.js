// Opens WordPress sites with the built zip installed as an owner would, and stops them at the end.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { dist, visit } from '../support/page.js';
import { startWordPress, VERSIONS } from './site.js';

export const ZIP = join(dist, 'arcade-elements-wordpress.zip');

const blogs = new Set();

afterEach(() =>
  assert.deepEqual(
    [...blogs].flatMap((blog) => blog.complaints()),
    [],
  ),
);
after(() => Promise.all([...blogs].map((blog) => blog.stop())));

async function visitAs(site, user, url, options) {
  const visitor = await visit(`${site.home}/wp-login.php`, {
    viewport: { width: 1500, height: 1000 },
    ...options,
  });
  const form = { log: user, pwd: site.password, redirect_to: `${site.home}/readme.html` };
  await visitor.context.request.post(visitor.url, { form });
  await visitor.page.goto(url);
  return visitor;
}

async function install(blog, zip) {
  const upload = `${blog.home}/wp-admin/plugin-install.php?tab=upload`;
  const { page, context } = await blog.visitAs('admin', upload);
  await page.setInputFiles('#pluginzip', zip);
  await page.getByRole('button', { name: 'Install Now' }).click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
  await context.close();
}

/**
 * Takes the options of `startWordPress()`, and another `zip`. Call it inside a test or before a
 * file's first, since the end of any test closes the page that installs the plugin.
 */
export async function openBlog({ zip = ZIP, ...options } = {}) {
  const site = await startWordPress(options);
  const blog = {
    ...site,
    /** Opens an address as a user who has logged in. The options are those of `visit()`. */
    visitAs: (user, url, options) => visitAs(site, user, url, options),
    /** Uploads and activates the zip. */
    install: () => install(blog, zip),
    async stop() {
      const complaints = blogs.delete(blog) ? site.complaints() : [];
      await site.stop();
      assert.deepEqual(complaints, []);
    },
  };
  blogs.add(blog);
  await blog.install();
  return blog;
}

/** One blog on each version of WordPress, the oldest first. */
export async function openBlogs(options) {
  const opened = [];
  for (const version of VERSIONS) opened.push(await openBlog({ ...options, version }));
  return opened;
}

export function blogAt(url) {
  const blog = [...blogs].find(({ origin }) => origin === new URL(url).origin);
  assert.ok(blog, `No open blog has the address ${url}`);
  return blog;
}

/** The plugin's scripts that a page asked for, by name. */
export const scriptsLoaded = ({ requests }) =>
  requests.flatMap((url) => /plugins\/arcade-elements\/scripts\/(.*)\.js/.exec(url)?.[1] ?? []);

/** What a page tells its editors. */
export const notesOn = (page) => page.locator('.arcade-elements-note').allTextContents();
