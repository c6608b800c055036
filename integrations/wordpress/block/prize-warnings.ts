// Warns in the block of a prize that would leave its winners with nothing.
import { drafts, isWaiting } from './code-drafts.js';
import { useCount } from './code-stock.js';
import { isInPost, showSidebarOf } from './post.js';
import type { Settings } from './stored.js';
import { warning } from './warning.js';
import { __, type Drawn } from './wordpress.js';

const NO_CODES = __('This prize has no codes left, so a winner gets none.', 'arcade-elements');
const NO_PRIZE = __('This game has no prize yet.', 'arcade-elements');

export function OutOfCodes({ clientId, list }: { clientId: string; list: string }): Drawn {
  const { stock } = useCount(list);
  const draft = drafts.use(clientId);
  const label = __('Paste codes', 'arcade-elements');
  return (
    stock?.left === 0 &&
    !isWaiting(draft) &&
    warning(NO_CODES, { label, onClick: () => showSidebarOf(clientId) })
  );
}

/** For a block that was inserted to give one. */
export function lackOfPrize(clientId: string, settings: Settings): Drawn {
  const hasOne = ['win-text', 'win-link', 'prize'].some((name) => settings[name]?.trim());
  const label = __('Enter the prize', 'arcade-elements');
  return (
    !hasOne &&
    isInPost(clientId) &&
    warning(NO_PRIZE, { label, onClick: () => showSidebarOf(clientId) })
  );
}
