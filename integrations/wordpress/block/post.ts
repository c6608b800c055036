// The editor around a block. That of the widgets has no post, and that of the site no numbered one.
import { fromStored, toStored, type PackAttributes, type Settings } from './stored.js';
import { data } from './wordpress.js';

export const postId = (): number => Number(data.select('core/editor')?.getCurrentPostId()) || 0;

export const postTitle = (): string =>
  data.select('core/editor')?.getEditedPostAttribute('title') ?? '';

export function isBeingSaved(): boolean {
  const post = data.select('core/editor');
  return !!post?.isSavingPost() && !post.isAutosavingPost();
}

const attributesOf = (clientId: string): PackAttributes | null | undefined =>
  data.select('core/block-editor')?.getBlockAttributes<PackAttributes>(clientId);

/** Not so for a block that was removed, or that is only the inserter's preview. */
export const isInPost = (clientId: string): boolean => !!attributesOf(clientId);

export const settingsOf = (clientId: string): Settings =>
  fromStored(attributesOf(clientId)?.settings);

export function changeSettings(clientId: string, changes: Settings): void {
  const settings = toStored({ ...settingsOf(clientId), ...changes });
  data.dispatch('core/block-editor')?.updateBlockAttributes(clientId, { settings });
}

/** On a phone the sidebar is closed, and after publishing it is covered. */
export function showSidebarOf(clientId: string): void {
  data.dispatch('core/block-editor')?.selectBlock(clientId);
  const panels = data.dispatch('core/editor');
  const screen = data.dispatch('core/edit-post');
  // Later versions of WordPress have moved it from the screen's store to the editor's.
  (panels?.closePublishSidebar ?? screen?.closePublishSidebar)?.();
  screen?.openGeneralSidebar('edit-post/block');
}
