// Finds a leaderboard's game, and reads how it looks.
import { isGame } from '../levels/children.js';

export type Terms = Readonly<Record<string, string | number | boolean>>;

/** As much of a game's public interface as a leaderboard uses, once the game's script has run. */
export type Game = HTMLElement & {
  readonly terms?: Terms;
  readonly options: { seed: string; theme: string };
  watch(recording: string): void;
  start(): void;
};

const gamesIn = (root: ParentNode): Game[] =>
  [...root.querySelectorAll('*')].filter(isGame) as Game[];

/** The game with an id, or else the nearest before the host. A pack stands for its present level. */
export function findGame(host: Element, id: string): Game | undefined {
  const root = host.getRootNode() as Document | ShadowRoot;
  const games = gamesIn(root);
  const found = id
    ? root.getElementById(id.replace(/^#/, ''))
    : (games.findLast(
        (game) => game.compareDocumentPosition(host) & Node.DOCUMENT_POSITION_FOLLOWING,
      ) ?? games[0]);
  const pack = found?.closest<HTMLElement & { level?: number }>('arcade-levels');
  const followsPack = pack && (id ? pack === found : !pack.contains(host));
  return followsPack ? gamesIn(pack)[(pack.level || 1) - 1] : games.find((game) => game === found);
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
