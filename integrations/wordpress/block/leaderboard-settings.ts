// The editor's side of includes/leaderboard-settings.php.
import type { Problem } from '../../../components/core/options.js';
import { clip, unquoted, withoutInvisibles } from '../../../components/core/text.js';
import { readSettings } from '../../../components/leaderboard/settings.js';
import { leaderboard, origin } from './catalog.js';
import type { Settings } from './stored.js';
import { __, sprintf } from './wordpress.js';

interface LeaderboardReading {
  /** The server's address. Empty if it is missing or cannot be used. */
  server: string;
  /** The page will have a leaderboard. */
  shows: boolean;
}

function isServerAddress(text: string): boolean {
  const is = (pattern: string): boolean => new RegExp(pattern, 'iu').test(text);
  const { address, insecure } = leaderboard.patterns;
  return is(address) && !(is(insecure) && origin.startsWith('https:'));
}

/** An unusable value adds to `problems`. */
export function readLeaderboard(settings: Settings, problems: Problem[]): LeaderboardReading {
  const { settings: controls } = leaderboard;
  const given = Object.fromEntries(
    controls.map(({ name, attribute }) => [
      attribute,
      unquoted(withoutInvisibles(settings[name] ?? '')),
    ]),
  );
  const refused: Problem[] = [];
  const { src } = readSettings(given, refused);
  const unusable = new Set(refused.map(({ name }) => name));
  if (given.src && !isServerAddress(given.src)) unusable.add('src');

  for (const { name, label, attribute, allowed } of controls) {
    if (!unusable.has(attribute)) continue;
    const format = __('%1$s: “%2$s” cannot be used. Allowed: %3$s.', 'arcade-elements');
    problems.push({
      name,
      message: sprintf(format, label, clip(given[attribute]), allowed),
    });
  }
  const server = unusable.has('src') ? '' : src;
  return { server, shows: !!server && !unusable.has('board') };
}
