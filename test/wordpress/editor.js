// Works the block editor as the Author.
import { site, visitAs } from './blog.js';

export async function openEditor(url = `${site.origin}/wp-admin/post-new.php`) {
  const editor = await visitAs('author', url);
  const { page } = editor;
  await page.locator('.editor-post-title').waitFor();
  return { ...editor, sidebar: page.getByRole('region', { name: 'Editor settings' }) };
}

export async function findGame(page, title) {
  await page.getByRole('button', { name: 'Toggle block inserter' }).click();
  await page.getByRole('searchbox').fill('arcade');
  return page.getByRole('option', { name: title });
}

export async function insertGame(page, title) {
  await (await findGame(page, title)).click();
  await page.getByRole('button', { name: 'Toggle block inserter' }).click();
}

export async function publish(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.getByRole('region', { name: 'Editor publish' });
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}

export const editorOf = (url) =>
  `${site.origin}/wp-admin/post.php?action=edit&post=${new URL(url).searchParams.get('p')}`;

/** The tab that a post's Preview button opens. */
export async function previewOf(url) {
  const { page: editor, context } = await openEditor(editorOf(url));
  await editor.getByRole('textbox', { name: 'Add title' }).fill('A trial');
  await editor.getByRole('button', { name: 'Preview', exact: true }).click();
  const [page] = await Promise.all([
    context.waitForEvent('page'),
    editor.getByRole('menuitem', { name: 'Preview in new tab' }).click(),
  ]);
  return page;
}

export const block = (attributes) =>
  `<!-- wp:arcade-elements/game ${JSON.stringify(attributes)} /-->`;

export const packBlock = (attributes, ...games) =>
  `<!-- wp:arcade-elements/levels ${JSON.stringify(attributes)} -->${games.map(block).join('')}<!-- /wp:arcade-elements/levels -->`;

export const inShortcodeBlock = (code) => `<!-- wp:shortcode -->\n${code}\n<!-- /wp:shortcode -->`;

/** Opens the block's closed panels, or only those with these titles. */
export async function openPanels(sidebar, titles = /./) {
  await sidebar.getByRole('button', { name: 'Game and rules' }).waitFor();
  const closed = sidebar
    .locator('.components-panel__body:not(.block-editor-block-inspector__advanced) > h2')
    .getByRole('button', { name: titles, expanded: false });
  while (await closed.count()) await closed.first().click();
}
