// Finds a leaderboard's game, and reads how it looks.
import type { Listing } from '../contracts/events.js';
import type { GameResult } from '../contracts/results.js';
import { isGame } from '../levels/children.js';
import type { Store } from '../page/storage/keys.js';

export type Terms = Readonly<Record<string, string | number | boolean>>;

/** As much of a game's public interface as a leaderboard uses, once the game's script has run. */
export type Game = HTMLElement & {
  readonly constructor: { store?: Store };
  readonly terms?: Terms;
  readonly rulesName: string;
  readonly results: readonly GameResult[];
  readonly options: { seed: string; theme: string; without: readonly string[] };
  readonly hasUpdated?: boolean;
  readonly updateComplete?: Promise<unknown>;
  listing?: Listing;
  watch(recording: string): void;
  start(): void;
};

export const UNDEFINED = ':not(:defined)';

/** Looks no further than it must, because a page may be long and this runs on every draw. */
function nearestGame(host: Element): Game | null {
  const walker = document.createTreeWalker(host.getRootNode(), NodeFilter.SHOW_ELEMENT, (node) =>
    isGame(node as Element) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
  );
  walker.currentNode = host;
  return (walker.previousNode() ?? walker.nextNode()) as Game | null;
}

/** The game with an id, or else the nearest before the host. A pack stands for its present level. */
export function findGame(host: Element, id: string): Game | undefined {
  const root = host.getRootNode() as Document | ShadowRoot;
  const found = id ? root.getElementById(id.replace(/^#/, '')) : nearestGame(host);
  if (!found) return undefined;
  const pack = found.closest<HTMLElement & { level?: number }>('arcade-levels');
  const followsPack = pack && (id ? pack === found : !pack.contains(host));
  if (followsPack)
    return [...pack.querySelectorAll<Game>('*')].filter(isGame)[(pack.level || 1) - 1];
  // A game made with the kit cannot be told from any other element until its script has run.
  return isGame(found) || found.matches(UNDEFINED) ? (found as Game) : undefined;
}

const PROPERTIES = ['background', 'text', 'accent', 'accent-text', 'radius', 'font'];

/** The game's custom properties, but for those that the page has set on the leaderboard itself. */
export function borrowedProperties(host: Element, game: Element): [string, string][] {
  const [own, around, games] = [host, host.parentElement ?? host, game].map((element) =>
    getComputedStyle(element),
  );
  return PROPERTIES.map((ending) => {
    const name = `--arcade-${ending}`;
    const inherits = own.getPropertyValue(name) === around.getPropertyValue(name);
    return [name, inherits ? games.getPropertyValue(name) : ''];
  });
}
