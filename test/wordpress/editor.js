// Works the block editor of any open blog, on either version of WordPress.
import { blogAt } from './blogs.js';

const INSERTER = /^(Toggle block inserter|Block Inserter)$/;

/** Importing the shared blog starts it, which a file that has its own should not wait for. */
const sharedBlog = async () => (await import('./blog.js')).site;

/** `where` is an editor's address, or a blog to write a new post in. */
export async function openEditor(where, user = 'author') {
  where ??= await sharedBlog();
  const url = typeof where === 'string' ? where : `${where.home}/wp-admin/post-new.php`;
  const site = blogAt(url);
  const editor = await site.visitAs(user, url);
  const { page } = editor;
  const canvas = site.version === 'oldest' ? page : page.frameLocator('[name=editor-canvas]');
  await canvas.locator('.editor-post-title').waitFor();
  return { ...editor, canvas, sidebar: page.getByRole('region', { name: 'Editor settings' }) };
}

export async function findGame(page, title) {
  await page.getByRole('button', { name: INSERTER }).click();
  await page.getByRole('searchbox').fill('arcade');
  return page.getByRole('option', { name: title });
}

export async function insertGame(page, title) {
  await (await findGame(page, title)).click();
  await page.getByRole('button', { name: INSERTER }).click();
}

export async function publish(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.getByRole('region', { name: 'Editor publish' });
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}

/** Saves the changes to a post that is already published. */
export async function update(page) {
  await page
    .getByRole('region', { name: 'Editor top bar' })
    .getByRole('button', { name: /^(Update|Save)$/ })
    .click();
  await page.locator('.components-snackbar').getByText('Post updated.').waitFor();
}

export function editorOf(url) {
  const site = blogAt(url);
  return `${site.home}/wp-admin/post.php?action=edit&post=${site.postId(url)}`;
}

/** The tab that a post's Preview button opens. */
export async function previewOf(url) {
  const { page: editor, canvas, context } = await openEditor(editorOf(url));
  await canvas.getByRole('textbox', { name: 'Add title' }).fill('A trial');
  await editor
    .getByRole('region', { name: 'Editor top bar' })
    .getByRole('button', { name: /^(Preview|View)$/ })
    .click();
  const [page] = await Promise.all([
    context.waitForEvent('page'),
    editor.getByRole('menuitem', { name: /^Preview.* new tab/ }).click(),
  ]);
  return page;
}

export const block = (attributes) =>
  `<!-- wp:arcade-elements/game ${JSON.stringify(attributes)} /-->`;

export const packBlock = (attributes, ...games) =>
  `<!-- wp:arcade-elements/levels ${JSON.stringify(attributes)} -->${games.map(block).join('')}<!-- /wp:arcade-elements/levels -->`;

export const inShortcodeBlock = (code) => `<!-- wp:shortcode -->\n${code}\n<!-- /wp:shortcode -->`;

/** Shows all the block's settings, and opens its closed panels, or only those with these titles. */
export async function openPanels(sidebar, titles = /./) {
  const more = sidebar.getByRole('button', { name: /^Show (all|fewer) settings$/ });
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.click();
  await sidebar.getByRole('button', { name: 'Prize options' }).waitFor();
  const closed = sidebar
    .locator('.components-panel__body:not(.block-editor-block-inspector__advanced) > h2')
    .getByRole('button', { name: titles, expanded: false });
  while (await closed.count()) await closed.first().click();
}
