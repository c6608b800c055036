// What the sidebars of a game and of a pack both have, besides their settings' own fields.
import type { Cell } from './cells.js';
import { Codes, CODES_LABEL } from './codes-field.js';
import type { Editing } from './editing.js';
import { LeaderboardSwitch } from './leaderboard-fields.js';
import { isSwitchedOn } from './leaderboard-settings.js';
import { readSwitch } from './switch.js';
import { __, h } from './wordpress.js';

export const leaderboardSwitchCell = (editing: Editing): Cell => ({
  name: 'leaderboard-switch',
  field: h(LeaderboardSwitch, editing),
  inUse: isSwitchedOn(editing.settings.leaderboard) ? __('Leaderboard', 'arcade-elements') : '',
});

export const codesCell = ({ clientId, prize }: Editing): Cell => ({
  name: 'codes',
  field: h(Codes, { clientId, prize }),
  inUse: prize.siteList && CODES_LABEL,
});

/** `words` is the setting that a winner is shown. A server asks for e-mail addresses by its own rules. */
export function prizePanel(words: string, { settings, prize }: Editing): [string, string[]] {
  const asks = readSwitch(settings['prize-email'] ?? '');
  const email = prize.onServer ? [] : ['prize-email', ...(asks ? ['prize-consent'] : [])];
  return [__('Prize', 'arcade-elements'), [words, 'codes', ...email]];
}
