// Tells of a prize in the editor. The real one would use up a code for a game that is only a trial.
import { EDITOR_BOX } from './fields.js';
import type { Prize } from './prize-settings.js';
import { __, h, sprintf, type Drawn } from './wordpress.js';

const BOX = {
  ...EDITOR_BOX,
  boxSizing: 'border-box',
  marginTop: 8,
  borderStyle: 'dashed',
  overflowWrap: 'anywhere',
};

const FROM_SERVER = {
  game: __(
    'A winner gets a code for “%1$s” from %2$s. A win in the editor or a preview gets none.',
    'arcade-elements',
  ),
  pack: __(
    'A winner of every level gets a code for “%1$s” from %2$s. A win in the editor or a preview gets none.',
    'arcade-elements',
  ),
};

const FROM_SITE = {
  game: __(
    'A winner gets a one-time code from this site. A win in the editor or a preview gets none.',
    'arcade-elements',
  ),
  pack: __(
    'A winner of every level gets a one-time code from this site. A win in the editor or a preview gets none.',
    'arcade-elements',
  ),
};

/** Nothing for a prize with no codes. `place` is its width and alignment, for React. */
export const prizeStandIn = (
  { siteList, onServer }: Prize,
  of: 'game' | 'pack',
  place: object = {},
): Drawn =>
  (siteList || onServer) &&
  h(
    'div',
    { role: 'note', 'aria-label': __('Prize', 'arcade-elements'), style: { ...BOX, ...place } },
    onServer ? sprintf(FROM_SERVER[of], onServer.name, onServer.src) : FROM_SITE[of],
  );
