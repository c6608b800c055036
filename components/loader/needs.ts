// Which scripts an element cannot do without.
import { addScript } from './scripts.js';
import { elementsInPage, isGame, LANGUAGES, LEADERBOARD, PACK, TAGS } from './shipped.js';

/** By how it starts, since the games take `pt-BR`, `pt_BR` and `PT` alike. */
const speaks = (element: Element, language: string): boolean | undefined =>
  element.closest('[lang]')?.matches(`[lang^=${language} i]`);

export function fetchFor(isWanted: (element: HTMLElement) => unknown): void {
  const all = elementsInPage();
  const wholes = all
    .filter(isWanted)
    // A leaderboard stands for its game: by id, or else the nearest before it, or else the first.
    .map(
      (element) =>
        (element.localName === LEADERBOARD &&
          (all.find((each) => each.id === element.getAttribute('for')) ??
            all.slice(0, all.indexOf(element)).findLast(isGame) ??
            all.find(isGame))) ||
        element,
    )
    .map((element) => element.closest(PACK) ?? element);
  // A leaderboard has to be listening before its game can end, however far apart they are.
  const needed = all.filter((element) =>
    wholes.some((whole) => element.localName === LEADERBOARD || whole.contains(element)),
  );
  // Languages go first, so that nothing is drawn in English.
  for (const language of LANGUAGES)
    if (needed.some((element) => speaks(element, language))) addScript(`locales/${language}`);
  for (const tag of TAGS)
    if (needed.some((element) => element.localName === tag && !customElements.get(tag)))
      addScript(tag);
}
