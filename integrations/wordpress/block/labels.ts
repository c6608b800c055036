// Plain words for the names that are not plain already.
import type { Control } from './catalog.js';
import { __ } from './wordpress.js';

const LABELS: Record<string, string> = {
  position: __('Starting position', 'arcade-elements'),
  tiles: __('Tile faces', 'arcade-elements'),
  'tile-colors': __('Tile colours', 'arcade-elements'),
  friend: __('Friend’s name', 'arcade-elements'),
  'win-text': __('Prize text', 'arcade-elements'),
  'win-link': __('Prize link', 'arcade-elements'),
  'win-link-text': __('Words of the link', 'arcade-elements'),
  accent: __('Main button', 'arcade-elements'),
  'accent-text': __('Main button’s text', 'arcade-elements'),
  'snake-2': __('Second snake', 'arcade-elements'),
  'food-color': __('Apple', 'arcade-elements'),
  obstacle: __('Stones', 'arcade-elements'),
  radius: __('Corner radius', 'arcade-elements'),
  without: __('Leave out', 'arcade-elements'),
  scores: __('Best scores', 'arcade-elements'),
  fullscreen: __('Full screen', 'arcade-elements'),
  header: __('Title and score row', 'arcade-elements'),
  toolbar: __('Button row', 'arcade-elements'),
  pad: __('Direction buttons', 'arcade-elements'),
  autofocus: __('Take the keyboard', 'arcade-elements'),
  replay: __('Recording', 'arcade-elements'),
  moves: __('Move limit', 'arcade-elements'),
  time: __('Time limit', 'arcade-elements'),
  'goal-score': __('Score to win', 'arcade-elements'),
  spawn: __('New tiles or apples', 'arcade-elements'),
  apples: __('Apples at once', 'arcade-elements'),
  timezone: __('Time zone', 'arcade-elements'),
  'share-url': __('Page for shared links', 'arcade-elements'),
  unlocked: __('All levels open', 'arcade-elements'),
  done: __('Message at the end', 'arcade-elements'),
  leaderboard: __('Server address', 'arcade-elements'),
  'leaderboard-board': __('Name of the list', 'arcade-elements'),
  'leaderboard-period': __('First tab', 'arcade-elements'),
  'leaderboard-limit': __('Number of rows', 'arcade-elements'),
};

/** Where the attribute's own description is too long for a sidebar, or is about HTML. */
const HELP: Record<string, string> = {
  time: __('Such as 90 or 2:00, up to an hour. The game ends when it runs out.', 'arcade-elements'),
  'goal-score': __('Reaching it wins, in place of the goal.', 'arcade-elements'),
  attempts: __(
    'How many tries count, of a daily game or a fixed seed. They are counted in the visitor’s browser.',
    'arcade-elements',
  ),
  timezone: __(
    'Whose midnight starts the new game: UTC, a name such as Europe/Berlin, or “local” for the visitor’s.',
    'arcade-elements',
  ),
  'share-url': __(
    'Where a shared result leads. Left empty, it is the page that the visitor is on.',
    'arcade-elements',
  ),
};

export const helpOf = ({ name, help }: Control): string => HELP[name] ?? help;

/** For an attribute, a look, or a feature that can be left out. */
export const labelOf = (name: string): string =>
  LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
