import { readOptions, type OptionSet, type Problem } from '../../components/core/options.js';
import { clip, fail, tidy } from '../../components/core/text.js';
import { attributeNames, settingsOf } from '../../components/cabinet/attributes.js';
import { games, type Game } from '../games.js';
import {
  LEADERBOARD_NAMES,
  leaderboardOptions,
  readLeaderboard,
  type Leaderboard,
} from '../leaderboard.js';
import { lookOptions, readLook, type Look } from '../look.js';
import { namesOf } from './names.js';
import { saveQuery } from './save-key.js';
import { readPairs, withoutPunctuation, type Pair, type Usable } from './pairs.js';

export interface Embed {
  game: Game;
  attributes: Pair[];
  look: Look;
  lang: string;
  leaderboard?: Leaderboard;
  /** Every embed is the same page, so its settings have to tell its save from the others'. */
  saveQuery: string;
  warnings: string[];
}

const gameOf = (tag: string): Game | undefined =>
  games.find(({ rules }) => rules.tag === tidy(tag).toLowerCase());

function findGame(tag: string): Game {
  const allowed = `Allowed: ${games.map(({ rules }) => rules.tag).join(', ')}.`;
  if (!tag) fail(`The address names no game. End it with ?game= and a game's tag. ${allowed}`);
  return gameOf(tag) ?? fail(`There is no game "${clip(tag)}". ${allowed}`);
}

function languageOf(text: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tidy(text).replaceAll('_', '-') || 'en')[0];
  } catch {
    return undefined;
  }
}

function readLang(text: string): string {
  const allowed = 'Allowed: a language code such as fr or pt-BR.';
  return languageOf(text) ?? fail(`lang="${clip(text)}" cannot be used. ${allowed}`);
}

function usableWith(options: OptionSet): Usable {
  return ([name, value]) => {
    if (name === 'game') return !!gameOf(value);
    if (name === 'lang') return !!languageOf(value);
    const problems: Problem[] = [];
    readOptions(options, { [name]: value }, problems);
    return !problems[0];
  };
}

function readSettings(
  search: string,
  options: OptionSet,
): Record<'written' | 'meant', Map<string, string>> {
  const usable = usableWith(options);
  const written = new Map(readPairs(search, usable));
  const mend = ([name, value]: Pair): Pair => [
    name,
    withoutPunctuation(value, (text) => usable([name, text])),
  ];
  return { written, meant: new Map([...written].map(mend)) };
}

/** `food=red` is as likely meant for the apple's colour as `snake=red` is for the snake's. */
function withFoodColour(settings: Map<string, string>, options: OptionSet): Map<string, string> {
  const food = settings.get('food') ?? '';
  if (!food || !options.food || !usableWith(options)(['food-color', food])) return settings;
  const others = [...settings].filter(([name]) => name !== 'food');
  return new Map([['food-color', food], ...others]);
}

/** Reads the settings of an address, or throws an error if they name no game or language. */
export function readEmbed(search: string): Embed {
  // The game comes first, because it decides which values can be used.
  const game = findGame(tidy(readSettings(search, {}).meant.get('game') ?? ''));
  const { rules } = game;
  const looks = lookOptions(rules.tag);
  const options = { ...rules.options, ...settingsOf(rules), ...looks, ...leaderboardOptions };
  const { written, meant: mended } = readSettings(search, options);
  const meant = withFoodColour(mended, options);
  const problems: Problem[] = [];
  const look = readLook(rules.tag, Object.fromEntries(meant), problems);
  const leaderboard = readLeaderboard(Object.fromEntries(meant), problems);
  const lang = readLang(tidy(meant.get('lang') ?? ''));

  const names = attributeNames(rules);
  const isAttribute = ([name]: Pair): boolean => names.includes(name);
  const allowed = namesOf(game);
  const unknown = [...meant.keys()]
    .filter((name) => name && name !== 'game' && !allowed.includes(name))
    .map(
      (name) =>
        `${rules.tag} has no setting "${clip(name)}", so it is ignored. Allowed: ${allowed.join(', ')}.`,
    );
  const idle = LEADERBOARD_NAMES.filter((name) => meant.get(name) && !meant.get('leaderboard')).map(
    (name) => `${name} is ignored without leaderboard, the address of the server.`,
  );
  return {
    game,
    attributes: [...meant].filter(isAttribute),
    look,
    lang,
    leaderboard,
    saveQuery: saveQuery([...written].filter(isAttribute), look, lang),
    warnings: [...problems.map(({ message }) => message), ...unknown, ...idle],
  };
}
