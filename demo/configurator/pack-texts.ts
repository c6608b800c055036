// A pack as one set of texts, as the bookmark keeps it: `accent`, `done`, `1.game`, `1.goal`, `2.game`.
import { LEVEL_NUMBER } from '../embed/names.js';
import { games } from '../games.js';
import { LEADERBOARD_NAMES } from '../leaderboard.js';
import { lookOptions } from '../look.js';
import type { Texts } from './draft.js';

/** The fields that hold for every level. Rules, a heading, messages and a prize are a level's own. */
const SHARED = new Set([
  ...games.flatMap(({ rules }) => Object.keys(lookOptions(rules.tag))),
  ...['theme', 'width', 'height', 'logo', 'tiles', 'tile-names', 'tile-colors', 'food', 'friend'],
  ...['lang', 'sound', 'without', 'pad', 'save', 'save-key', 'timezone', 'share-url'],
  ...['address', 'loader'],
  ...LEADERBOARD_NAMES,
]);

export const where = (texts: Texts, holds: (name: string, text: string) => unknown): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([name, text]) => holds(name, text)));

export const sharedIn = (texts: Texts): Texts => where(texts, (name) => SHARED.has(name));
export const ownIn = (texts: Texts): Texts => where(texts, (name) => !SHARED.has(name));
export const filledIn = (texts: Texts): Texts => where(texts, (_, text) => text);

/** `levels` each have a `game`. */
export function numberedTexts(levels: Texts[]): Texts {
  const entries = levels.flatMap((texts, index) =>
    Object.entries(ownIn(texts)).map(([name, text]) => [`${index + 1}.${name}`, text]),
  );
  return Object.fromEntries(entries);
}

/** Empty for the texts of one game. */
export function levelsIn(texts: Texts): Texts[] {
  const levels: Record<string, Texts> = {};
  for (const [name, text] of Object.entries(texts)) {
    const [prefix, number] = LEVEL_NUMBER.exec(name) ?? [];
    if (prefix) levels[number!] = { ...levels[number!], [name.slice(prefix.length)]: text };
  }
  return Object.values(levels).filter(({ game }) => game);
}
