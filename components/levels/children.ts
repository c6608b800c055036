// Tells the levels among a pack's children from whatever else a page or an editor put there.
import type { Onward, Season } from '../contracts/events.js';
import type { GameResult } from '../contracts/results.js';
import type { Store } from '../page/storage/keys.js';

/** These count before their script has loaded. Any other game is known by what it has. */
const SHIPPED = /^(snake-game|game-2048|threes-1536|south-park-run)$/;

export type Game = HTMLElement & {
  readonly constructor: { store?: Store; dayOf?(given: object): [date: string, today: string] };
  readonly date?: unknown;
  readonly series?: unknown;
  readonly timezone?: unknown;
  readonly hasUpdated?: boolean;
  readonly state?: { status: string };
  readonly rulesName?: string;
  readonly results?: readonly GameResult[];
  readonly terms?: { speed?: unknown };
  readonly linked?: boolean;
  readonly prized?: boolean;
  readonly recording?: string | null;
  onward?: Onward;
  season?: Season;
};

export interface Level {
  /** The pack's child: the game, or an element around it. */
  holder: Element;
  game: Game;
  /** Its game's, once the game's script has run. Asking such a game anything has it dealt. */
  date?: string;
}

export const isGame = (element: Element): boolean =>
  SHIPPED.test(element.localName) || 'rulesName' in element;

/** Markdown and WordPress make these of the line breaks between games. */
const isBlank = (node: Node): boolean =>
  !node.textContent?.trim() && /^(#text|BR|P)$/.test(node.nodeName) && !hasContent(node);

const hasContent = (node: Node): boolean =>
  node instanceof Element && !!node.querySelector(':not(br)');

/** The children that have been warned of. */
const crowded = new WeakSet<Element>();

export function sortChildren(pack: Element): Record<'others' | 'done', (Element | Text)[]> & {
  levels: Level[];
} {
  const done = [...pack.children].filter(({ slot }) => slot === 'done');
  const levels = [...pack.children]
    .filter((child) => !done.includes(child))
    .flatMap((holder) => {
      const [game, second] = [holder, ...holder.querySelectorAll('*')].filter(isGame) as Game[];
      if (second && !crowded.has(holder)) {
        crowded.add(holder);
        console.warn(
          `<arcade-levels> The games in one <${holder.localName}> are one level. Make each a child of the pack.`,
        );
      }
      return game ? { holder, game } : [];
    });
  const taken: Node[] = [...done, ...levels.map(({ holder }) => holder)];
  const others = [...pack.childNodes].filter(
    (node) =>
      (node instanceof Element || node instanceof Text) && !taken.includes(node) && !isBlank(node),
  );
  return { levels, done, others: others as (Element | Text)[] };
}
