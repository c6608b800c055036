import { dimensions, type GridSize } from '../../components/core/grid.js';
import type { ArcadeElement } from '../../components/element/element.js';
import { isShipped } from '../../components/catalogue/games.js';
import type { Draft } from './draft.js';

/** Each of our games can be dealt a board that wins at once. */
export const hasSampleWin = ({ game }: Draft): boolean => isShipped(game);

function winInOneMove(element: ArcadeElement, draft: Draft): void {
  const { goal, size } = draft.preview.options;
  const [columns, rows] = dimensions(size as GridSize);
  const snake = 'walls' in draft.game.rules.options;
  const pair = goal === 3 ? [1, 2] : [Number(goal) / 2, Number(goal) / 2];
  const first = snake ? ['.', '.', 'S', '*'] : pair;
  const board = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (!row && first[column]) || '.').join(
      snake ? '' : ' ',
    ),
  );
  Object.assign(element, { position: board });
  if (snake) Object.assign(element, { goal: 4, speed: 'step', players: 1, obstacles: 0 });
  element.input(snake ? 'right' : 'left');
}

/** The yard has to be run, and a game's clock goes only while it is in sight. */
function runOneYard(element: ArcadeElement): void {
  Object.assign(element, { position: '.', speed: 4 });
  const observer = new IntersectionObserver(() => element.start(), { threshold: [0, 0.5, 1] });
  observer.observe(element);
  element.addEventListener('game-win', () => observer.disconnect());
}

/** A copy of the preview that wins at once, to show the prize as a winner will see it. */
export function sampleWin(draft: Draft): ArcadeElement {
  const element = Object.assign(draft.copy(), { autoplay: false, replay: null, goalScore: null });
  if (draft.game.sides) winInOneMove(element, draft);
  else runOneYard(element);
  return element;
}
