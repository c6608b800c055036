// Which scripts an element cannot do without.
import { isDefined, isGame, LEADERBOARD, PACK } from './elements.js';
import { found } from './finding.js';
import { languageOf } from './language.js';
import { addScripts } from './scripts.js';

const isList = ({ localName }: Element): boolean => localName === LEADERBOARD;

/** The game that a leaderboard follows: by id, or else the nearest before it, or else the first. */
const gameOf = (list: HTMLElement): HTMLElement | undefined =>
  found.find(({ id }) => id === list.getAttribute('for')) ??
  found.slice(0, found.indexOf(list)).findLast(isGame) ??
  found.find(isGame);

/** Fetches the scripts of these elements, and of all that goes with them. */
export function fetchFor(wanted: readonly HTMLElement[]): void {
  const wholes = wanted
    .map((element) => (isList(element) && gameOf(element)) || element)
    .map((element) => element.closest(PACK) ?? element);
  // A leaderboard has to be listening before its game can end, however far apart they are.
  const needed = found.filter((element) =>
    wholes.some((whole) => isList(element) || whole.contains(element)),
  );
  addScripts(
    needed.flatMap((element) => [
      `locales/${languageOf(element)}`,
      isDefined(element) ? '' : element.localName,
    ]),
  );
}
