import type { Problem } from '../../components/core/options.js';
import { clip, fail, tidy } from '../../components/core/text.js';
import { attributeNames } from '../../components/cabinet/attributes.js';
import { games, type Game } from '../games.js';
import { lookOptions, readLook, type Look } from '../look.js';

export interface Embed {
  game: Game;
  attributes: [name: string, value: string][];
  look: Look;
  lang: string;
}

/** What social networks and newsletters add to a shared link. */
const TRACKING = /^(utm_\w+|fbclid|gclid|ref)$/;

function findGame(tag: string): Game {
  const allowed = `Allowed: ${games.map(({ rules }) => rules.tag).join(', ')}.`;
  if (!tag) fail(`The address names no game. End it with ?game= and a game's tag. ${allowed}`);
  const game = games.find(({ rules }) => rules.tag === tag.toLowerCase());
  return game ?? fail(`There is no game "${clip(tag)}". ${allowed}`);
}

function readLang(text: string): string {
  try {
    return Intl.getCanonicalLocales(text.replaceAll('_', '-') || 'en')[0];
  } catch {
    fail(`lang="${clip(text)}" cannot be used. Allowed: a language code such as fr or pt-BR.`);
  }
}

function readPairs(search: string): Map<string, string> {
  // An address copied out of HTML, or escaped twice by an editor, has `&amp;` for `&`.
  const pairs = [...new URLSearchParams(search.replace(/&(amp;)+/g, '&'))];
  return new Map(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** Reads the page's address, or throws an error that says what is wrong with it. */
export function readEmbed({ search, hash }: Pick<URL, 'search' | 'hash'>): Embed {
  if (search.endsWith('=') && /^#[\da-f]{3,8}(&|$)/i.test(hash)) {
    fail('A # ends the settings in an address. Write a colour without it, as in accent=5145cd.');
  }
  const given = readPairs(search);
  const game = findGame(tidy(given.get('game') ?? ''));
  const names = attributeNames(game.rules);
  const allowed = [...names, 'lang', ...Object.keys(lookOptions)];
  for (const name of given.keys()) {
    if (name === 'game' || allowed.includes(name) || TRACKING.test(name)) continue;
    fail(`${game.rules.tag} has no setting "${clip(name)}". Allowed: ${allowed.join(', ')}.`);
  }
  const problems: Problem[] = [];
  const look = readLook(Object.fromEntries(given), problems);
  if (problems[0]) fail(problems[0].message);
  return {
    game,
    attributes: [...given].filter(([name]) => names.includes(name)),
    look,
    lang: readLang(tidy(given.get('lang') ?? '')),
  };
}
