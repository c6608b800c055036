// Holds a leaderboard's place in the editor. The real one would enter games that are only trials.
import { leaderboard } from './catalog.js';
import { EDITOR_BOX } from './fields.js';
import { __, h, sprintf, type Drawn } from './wordpress.js';

const BOX = {
  ...EDITOR_BOX,
  boxSizing: 'border-box',
  height: leaderboard.height,
  marginTop: leaderboard.gap,
  alignContent: 'start',
  borderStyle: 'dashed',
  overflowWrap: 'anywhere',
};

/** `server` is empty for a list that this site keeps. `place` is its width and alignment, for React. */
export const leaderboardStandIn = (server: string, place: object = {}): Drawn =>
  h(
    'div',
    {
      role: 'note',
      'aria-label': __('Leaderboard', 'arcade-elements'),
      style: { ...BOX, ...place },
    },
    h('strong', null, __('Leaderboard', 'arcade-elements')),
    h(
      'span',
      null,
      server
        ? sprintf(__('Visitors see the scores at %s here.', 'arcade-elements'), server)
        : __('This site keeps the list, and visitors see it here.', 'arcade-elements'),
    ),
    __('A game played in the editor or in a preview is not entered.', 'arcade-elements'),
  );
