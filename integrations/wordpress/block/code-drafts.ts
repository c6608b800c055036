// Codes that were pasted into a block's sidebar, from then until the site has them.
import { addCodes } from '../desk/codes.js';
import { recount } from './code-stock.js';
import { pasted } from './leaderboard-settings.js';
import { listName } from './list-name.js';
import {
  changeSettings,
  isBeingSaved,
  isInPost,
  postId,
  postTitle,
  settingsOf,
  showSidebarOf,
} from './post.js';
import { shared } from './shared.js';
import { __, data, sprintf } from './wordpress.js';

export interface Draft {
  text: string;
  /** The name that was made up for these codes, while it has none yet. */
  madeUp?: string;
  isSending?: boolean;
  outcome?: string;
  failure?: string;
}

/** By the block's client id. */
export const drafts = shared<Draft>({ text: '' });

const update = (clientId: string, changes: Partial<Draft>): void =>
  drafts.set(clientId, { ...drafts.get(clientId), ...changes });

export const isWaiting = ({ text, failure }: Draft): boolean => !!text.trim() && !failure;

const nameIn = (clientId: string): string => pasted(settingsOf(clientId).prize);

function ensureName(clientId: string): void {
  if (nameIn(clientId)) return;
  const madeUp = listName(settingsOf(clientId).heading || postTitle());
  changeSettings(clientId, { prize: madeUp });
  update(clientId, { madeUp });
}

/** Also above the post, since by now the sidebar may show another block, or the Publish panel. */
function setFailure(clientId: string, failure?: string): void {
  update(clientId, { failure });
  const notices = data.dispatch('core/notices');
  const id = `arcade-elements-codes-${clientId}`;
  if (!failure) return notices?.removeNotice(id);
  const label = __('Show the codes', 'arcade-elements');
  notices?.createErrorNotice(failure, {
    id,
    actions: [{ label, onClick: () => showSidebarOf(clientId) }],
  });
}

/** The list is named at once, so that a post that is saved the next moment has its prize. */
export function typeCodes(clientId: string, text: string): void {
  update(clientId, { text, outcome: undefined, failure: undefined });
  if (text.trim()) return ensureName(clientId);
  setFailure(clientId);
  // An owner who thinks better of it is not left with an empty list.
  if (drafts.get(clientId).madeUp === nameIn(clientId)) changeSettings(clientId, { prize: '' });
}

export async function sendCodes(clientId: string): Promise<void> {
  const { text, isSending } = drafts.get(clientId);
  if (isSending || !text.trim() || !isInPost(clientId)) return;
  update(clientId, { isSending: true });
  ensureName(clientId);
  const name = nameIn(clientId);
  try {
    const outcome = await addCodes(name, postId(), text);
    await recount(name);
    drafts.set(clientId, { text: '', outcome });
    setFailure(clientId);
  } catch (error) {
    update(clientId, { isSending: false });
    const format = __('The prize’s codes were not added. %s', 'arcade-elements');
    setFailure(clientId, sprintf(format, (error as Error).message));
  }
}

// Saving by keyboard leaves the focus in the box.
data.subscribe(() => {
  const waiting = drafts.keys().filter((clientId) => isWaiting(drafts.get(clientId)));
  if (waiting[0] && isBeingSaved()) waiting.forEach(sendCodes);
});

// WordPress only asks before leaving if the post has changed, and codes are no part of it.
addEventListener('beforeunload', (event) => {
  const hasCodes = (clientId: string): boolean => !!drafts.get(clientId).text.trim();
  if (drafts.keys().filter(hasCodes).some(isInPost)) event.preventDefault();
});
