// Reads the names and values of an address, as editors, newsletters and sentences leave it.
import { readOptions, type Problem } from '../../components/core/options.js';
import { games } from '../../components/catalogue/games.js';
import { holdsAddress, isKnown, LEVEL_NUMBER } from './names.js';

export type Pair = [name: string, value: string];

/** Whether a value can be used as it stands. That of an unknown name always can. */
export type Usable = (pair: Pair) => boolean;

/** Nobody means one of these as the end of a seed or a name. Before a `#` it is in a share link. */
const TRACKING = /^(utm_\w+|mc_[ce]id|fbclid|gclid)=(?!.*%23)/i;

/** What a sentence leaves at the end of a link. */
const PUNCTUATION = /[.,;:!?)\]>]$/;
const MAX_PUNCTUATION = 3;

const isName = (text: string): boolean => !PUNCTUATION.test(text);

function decode(text: string): Pair {
  const [[name, value] = ['', '']] = new URLSearchParams(text);
  const plain = name.trim().toLowerCase();
  // The `+` of `UTC+2` has been read as a space.
  return [plain, plain === 'timezone' ? value.replace(/(^|utc|gmt) +(?=\d)/i, '$1+') : value];
}

/** The name in the text of one setting, without what may have been added after it. */
export const nameIn = (text: string): string =>
  withoutPunctuation(decode(text.split('?')[0])[0], isName);

/** What `text` adds to the value before it, if the `&` between them was part of that value. */
function continuation(before: string, text: string): string | undefined {
  const setting = nameIn(before).replace(LEVEL_NUMBER, '');
  if (setting === 'position' && /^[lg]t;/.test(text)) {
    return (text[0] === 'l' ? '<' : '>') + text.slice(3);
  }
  const inQuery = setting === 'share-url' && before.includes('?');
  return inQuery && !isKnown(nameIn(text)) && !TRACKING.test(text) ? `%26${text}` : undefined;
}

/** The text of each setting, still escaped. */
export function settingsIn(search: string): string[] {
  const texts: string[] = [];
  // An address copied out of HTML, or escaped twice by an editor, has `&amp;` for `&`.
  for (const text of search
    .slice(1)
    .split(/&(?:amp;)*/)
    .filter(Boolean)) {
    const rest = continuation(texts.at(-1) ?? '', text);
    texts.push(rest ? texts.pop() + rest : text);
  }
  return texts;
}

/** Some programs add their own names with a second `?`, which is otherwise part of a value. */
function splitAtQuestionMark(text: string, usable: Usable): Pair[] {
  const at = text.search(/\?[\w-]+=/);
  const added = text.slice(at + 1);
  const named = text.slice(0, at).includes('=');
  const tracks = TRACKING.test(added) && !holdsAddress(nameIn(text));
  const splits = at > 0 && (!named || tracks || !usable(decode(text)));
  return splits ? [decode(text.slice(0, at)), decode(added)] : [decode(text)];
}

/** Drops closing marks only if that makes the text usable, since a board or a seed may end in one. */
export function withoutPunctuation(text: string, usable: (text: string) => boolean): string {
  for (let cut = text; text.length - cut.length <= MAX_PUNCTUATION; cut = cut.slice(0, -1)) {
    if (usable(cut)) return cut;
    if (!PUNCTUATION.test(cut)) break;
  }
  return text;
}

export function readPairs(search: string, usable: Usable): Pair[] {
  return settingsIn(search)
    .flatMap((text) => splitAtQuestionMark(text, usable))
    .map(([name, value]) => [value ? name : withoutPunctuation(name, isName), value]);
}

const SHARED_RUN = /#arcade=.*/i;

/** The rest of a board, up to the next setting or what a sentence or a newsletter added. */
const BOARD = /^#[\d\s.#*svcf^<>/,;|"'[\]()!]*(\?|$)/i;

const isBoard = (position: string): boolean =>
  games.some(({ rules: { options } }) => {
    const problems: Problem[] = [];
    readOptions(options, { position }, problems);
    return position && options.position && !problems[0];
  });

/** A `#` that was not escaped ends the query, and leaves the rest of a value in the fragment. */
function goesOnIn(fragment: string, search: string): boolean {
  const [name, value] = decode(settingsIn(search).at(-1) ?? '');
  const setting = name.replace(LEVEL_NUMBER, '');
  if (setting === 'share-url') return true;
  if (setting !== 'position') {
    return /(=|,|\+|%20|%2C)$/i.test(search) && /^#[\da-f]{3,8}\b/i.test(fragment);
  }
  // Alone, it is the last cell of a board that lacks one, and otherwise an empty fragment.
  // A course of one row is whole either way, and a hazard is the likelier.
  if (fragment === '#') return !isBoard(value) || isBoard(`${value}#`);
  return BOARD.test(decode(settingsIn(`?position=${fragment}`)[0])[1]);
}

/** The settings of an address, with any that a colour, a board or a `share-url` left in its fragment. */
export function wholeSearch({ search, href }: Pick<URL, 'search' | 'href'>): string {
  const fragment = /#.*/.exec(href)?.[0].replace(SHARED_RUN, '');
  return fragment && goesOnIn(fragment, search) ? search + fragment.replaceAll('#', '%23') : search;
}

export const sharedRunIn = (hash: string): string => SHARED_RUN.exec(hash)?.[0] ?? '';
