// What a player may be called.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { NO_NAME } from '../../components/leaderboard/protocol.js';
import { refuse } from './refusal.js';

const MOST_CHARACTERS = 24;
/** Holds the longest emoji. More is a tower of accents that would cover other rows. */
const LONGEST_CHARACTER = 16;

/** Controls, blanks that pass for letters, and what turns text round. Joiners and flags' tags stay. */
const UNSEEN =
  /(?![\p{Join_Control}\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu;

const characters = new Intl.Segmenter('en');
const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** The others are found in real names, such as Fukuda and Harshit, so they count only as words. */
const IN_NO_NAME = ['fuck', 'nigger', 'bitch', 'cunt', 'whore'];
/** In doubt a name is accepted, since the owner can hide one. */
const REAL_NAMES =
  'abbo abeed abo bich dick dicks dicky dykes fk fuk fuks fuku hooker kike semen'.split(' ');
/** These are real only as part of a longer name, such as De Cock. */
const PARTS_OF_NAMES = 'anal cock negro porn prick tit wank'.split(' ');
const BEFORE_A_WORD = /(^|\P{L})(bull|dumb|jack)?$/iu;
const AFTER_A_WORD = /^(e?s|ed|ers?|ing|t?y|head|hole|face)?(\P{L}|$)/iu;

export interface NameRules {
  filter: boolean;
  blockWord: string[];
  allowWord: string[];
}

const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase();

function isAbusive(name: string, allowed: string[]): boolean {
  const spelt = /^(\p{L}\P{L}+)+\p{L}?$/u.test(name) ? name.replace(/\P{L}/gu, '') : name;
  const inWords = spelt.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return [spelt, inWords].some((reading) => {
    const text = folded(reading).replace(/\p{L}+/gu, (word) =>
      allowed.includes(word) ? '' : word,
    );
    return matcher.getAllMatches(text).some((match) => {
      const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata!.originalWord;
      if (IN_NO_NAME.includes(word) && match.matchLength >= word.length) return true;
      const [start, end] = [match.startIndex, match.endIndex + 1];
      const isWord = BEFORE_A_WORD.test(text.slice(0, start)) && AFTER_A_WORD.test(text.slice(end));
      // The matcher reads digits as the letters that they look like, but 4S5 and A55 are no words.
      return isWord && /^[^\d]+\d*\p{L}/u.test(text.slice(start, end));
    });
  });
}

function cleaned(typed: string): string {
  const spaced = typed.replace(/[^\S\ufeff]/g, ' ');
  return spaced.replace(UNSEEN, '').replace(/ +/g, ' ').trim().normalize();
}

const lettersOf = (name: string): string[] =>
  [...characters.segment(name)].map(({ segment }) => segment);

const isTower = (letter: string): boolean =>
  /\p{M}{6}/u.test(letter) || letter.length > LONGEST_CHARACTER;

const isVisible = (name: string): boolean => /[\p{L}\p{N}\p{P}\p{S}]/u.test(name);

/** The site's name for a member, who cannot be asked for another. It is cut to fit, and never refused. */
export function fitName(given: string): string {
  const letters = lettersOf(cleaned(given.slice(0, MOST_CHARACTERS * LONGEST_CHARACTER * 2)));
  const kept = letters.map((letter) => (isTower(letter) ? [...letter][0] : letter));
  const fitted = kept[MOST_CHARACTERS] ? [...kept.slice(0, MOST_CHARACTERS - 1), '…'] : kept;
  return isVisible(fitted.join('')) ? fitted.join('') : NO_NAME;
}

/** The owner may write any word. */
export const readAlias = (typed: string): string =>
  readName(typed, { filter: false, blockWord: [], allowWord: [] });

/** A name as it is stored and shown, or a refusal. */
export function readName(typed: string, { filter, blockWord, allowWord }: NameRules): string {
  const unusable = (): never =>
    refuse('name', `A name has 1 to ${MOST_CHARACTERS} characters that can be seen.`);
  if (typed.length > MOST_CHARACTERS * LONGEST_CHARACTER) unusable();
  const name = cleaned(typed);
  const letters = lettersOf(name);
  if (letters[MOST_CHARACTERS] || letters.some(isTower) || !isVisible(name)) unusable();

  const blocked = blockWord.some((word) => folded(name).includes(folded(word)));
  const real = [...REAL_NAMES, ...(/\p{L}{2} \p{L}{2}/u.test(name) ? PARTS_OF_NAMES : [])];
  if (blocked || (filter && isAbusive(name, [...real, ...allowWord.map(folded)]))) {
    refuse('abuse', 'That name is not allowed here. Please choose another.');
  }
  return name;
}
