// Which scripts an element cannot do without.
import { elementsInPage, isGame, LEADERBOARD, PACK, TAGS } from './elements.js';
import { addScript } from './scripts.js';

/** The build writes this in. */
declare const SHIPPED_LANGUAGES: readonly string[];

/** By how it starts, since the games take `pt-BR`, `pt_BR` and `PT` alike. */
const speaks = (element: Element, language: string): boolean =>
  !!element.closest('[lang]')?.matches(`[lang^=${language} i]`);

const isList = ({ localName }: Element): boolean => localName === LEADERBOARD;

/** The game that a leaderboard follows: by id, or else the nearest before it, or else the first. */
function gameOf(list: HTMLElement, all: HTMLElement[]): HTMLElement | undefined {
  const named = all.find(({ id }) => id === list.getAttribute('for'));
  return named ?? all.slice(0, all.indexOf(list)).findLast(isGame) ?? all.find(isGame);
}

/** Fetches the scripts of these elements, and of all that goes with them. */
export function fetchFor(wanted: readonly HTMLElement[]): void {
  if (!wanted.length) return;
  const all = elementsInPage();
  const wholes = wanted
    .map((element) => (isList(element) && gameOf(element, all)) || element)
    .map((element) => element.closest(PACK) ?? element);
  // A leaderboard has to be listening before its game can end, however far apart they are.
  const needed = all.filter(
    (element) => isList(element) || wholes.some((whole) => whole.contains(element)),
  );
  // Languages go first, so that nothing is drawn in English.
  for (const language of SHIPPED_LANGUAGES) {
    if (needed.some((element) => speaks(element, language))) addScript(`locales/${language}`);
  }
  for (const tag of TAGS) {
    const isNeeded = needed.some(({ localName }) => localName === tag);
    if (isNeeded && !customElements.get(tag)) addScript(tag);
  }
}
