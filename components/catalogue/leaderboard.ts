// A leaderboard's settings under the names that an address, a shortcode and the form give them.
import { readOptions, type Option, type OptionSet, type Problem } from '../core/options.js';
import { about } from '../leaderboard/about.js';
import { OPTIONS, readAddress, type Settings } from '../leaderboard/settings.js';
import type { Setting } from './entry.js';

/** Values by those names: the address, and whatever else differs from its default. */
export type Leaderboard = Readonly<Record<string, string> & { leaderboard: string }>;

/** The attribute of `<arcade-leaderboard>` that each name stands for. */
export const LEADERBOARD_ATTRIBUTES: Readonly<Record<string, keyof Settings>> = {
  leaderboard: 'src',
  'leaderboard-board': 'board',
  'leaderboard-period': 'period',
  'leaderboard-limit': 'limit',
};

export const LEADERBOARD_NAMES = Object.keys(LEADERBOARD_ATTRIBUTES);

export const leaderboardSettings: Setting[] = LEADERBOARD_NAMES.map((name) => ({
  ...about.settings.find((setting) => setting.name === LEADERBOARD_ATTRIBUTES[name])!,
  name,
}));

const server: Option<string> = {
  default: '',
  allowed: 'a server’s address, such as https://scores.example.com, or /scores on your own site',
  read(_, typed) {
    // A host may end in any of these, but they come from the sentence around the address.
    const text = typed.replace(/[.,;:!?)]{1,3}$/, '');
    const address = /\s/.test(text) ? undefined : readAddress(text);
    if (!address) return undefined;
    const { host, hostname, pathname } = new URL(address);
    if (host !== location.host || text.toLowerCase().includes(hostname)) return address;
    // It was completed from this page's address, which the code must not take to another site.
    return text.startsWith('/') ? pathname : undefined;
  },
};

/** One of the element's own options, with its value as text. */
function asText({ default: usual, allowed, read }: Option): Option<string> {
  return { default: `${usual}`, allowed, read: (text, typed) => read(text, typed)?.toString() };
}

export const leaderboardOptions: OptionSet = {
  leaderboard: server,
  'leaderboard-board': asText(OPTIONS.board),
  'leaderboard-period': asText(OPTIONS.period),
  'leaderboard-limit': asText(OPTIONS.limit),
};

/** Undefined if there is to be none. Each unusable value adds to `problems`. */
export function readLeaderboard(
  given: Readonly<Record<string, string>>,
  problems: Problem[],
): Leaderboard | undefined {
  const values = readOptions<Leaderboard>(leaderboardOptions, given, problems);
  // Without its name, a list would mix with another.
  const isNameless = problems.some(({ name }) => name === 'leaderboard-board');
  if (!values.leaderboard || isNameless) return undefined;
  const isSet = (name: string): boolean => values[name] !== leaderboardOptions[name].default;
  const chosen = LEADERBOARD_NAMES.filter(isSet).map((name) => [name, values[name]]);
  return Object.fromEntries(chosen);
}

export const leaderboardAttributes = (leaderboard: Leaderboard): [string, string][] =>
  Object.entries(leaderboard).map(([name, value]) => [LEADERBOARD_ATTRIBUTES[name], value]);
