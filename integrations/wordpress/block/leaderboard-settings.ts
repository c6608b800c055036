// The editor's side of includes/leaderboard-settings.php.
import type { Setting } from '../../../components/catalogue/entry.js';
import type { Problem } from '../../../components/core/options.js';
import { clip, unquoted, withoutInvisibles } from '../../../components/core/text.js';
import { readSettings } from '../../../components/leaderboard/settings.js';
import { leaderboard, origin } from './catalog.js';
import type { Settings } from './stored.js';
import { readSwitch } from './switch.js';
import { __, sprintf } from './wordpress.js';

interface LeaderboardReading {
  /** The server's address. Empty if this site keeps the list, or if it cannot be used. */
  server: string;
  /** The page will have a leaderboard. */
  shows: boolean;
}

/** Without the quotes and invisible marks that come along with a pasted value. */
export const pasted = (typed = ''): string => unquoted(withoutInvisibles(typed));

/** The setting `leaderboard` is a switch, for a list that this site keeps, or else a server's address. */
export function addressIn(typed?: string): string {
  const text = pasted(typed);
  return readSwitch(text) === undefined ? text : '';
}

export const isSwitchedOn = (typed?: string): boolean =>
  readSwitch(pasted(typed)) ?? !!addressIn(typed);

export function unusable({ name, label, allowed }: Setting, value: string): Problem {
  const format = __('%1$s: “%2$s” cannot be used. Allowed: %3$s.', 'arcade-elements');
  return { name, message: sprintf(format, label, clip(value), allowed) };
}

export function isServerAddress(text: string): boolean {
  const is = (pattern: string): boolean => new RegExp(pattern, 'iu').test(text);
  const { address, insecure } = leaderboard.patterns;
  return is(address) && !(is(insecure) && origin.startsWith('https:'));
}

/** An unusable value adds to `problems`. */
export function readLeaderboard(settings: Settings, problems: Problem[]): LeaderboardReading {
  const { settings: controls } = leaderboard;
  const given = Object.fromEntries(
    controls.map(({ name, attribute }) => [attribute, pasted(settings[name])]),
  );
  given.src = addressIn(settings.leaderboard);
  const refused: Problem[] = [];
  const { src } = readSettings(given, refused);
  const faulty = new Set(refused.map(({ name }) => name));
  if (given.src && !isServerAddress(given.src)) faulty.add('src');

  for (const control of controls) {
    if (faulty.has(control.attribute)) problems.push(unusable(control, given[control.attribute]));
  }
  const server = faulty.has('src') ? '' : src;
  const isKept = given.src ? !!server : isSwitchedOn(settings.leaderboard);
  return { server, shows: isKept && !faulty.has('board') };
}
