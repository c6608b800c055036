// Which names in an address are this page's own.
import { attributeNames } from '../../components/cabinet/attributes.js';
import { games, type Game } from '../games.js';
import { LEADERBOARD_NAMES } from '../leaderboard.js';
import { lookOptions } from '../look.js';

/** What stands before the name of a level's own setting, as in `2.goal`. */
export const LEVEL_NUMBER = /^(\d+)\./;

export const PACK_NAMES = ['unlocked', 'done'];

export const namesOf = ({ rules }: Game): string[] => [
  ...attributeNames(rules),
  'lang',
  ...Object.keys(lookOptions(rules.tag)),
  ...LEADERBOARD_NAMES,
];

const KNOWN = new Set(['game', ...PACK_NAMES, ...games.flatMap(namesOf)]);

export const isKnown = (name: string): boolean => KNOWN.has(name.replace(LEVEL_NUMBER, ''));
