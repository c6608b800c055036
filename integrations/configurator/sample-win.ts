import { dimensions, type GridSize } from '../../components/core/grid.js';
import type { ArcadeElement } from '../../components/element/element.js';
import { isShipped } from '../../components/catalogue/games.js';
import { slotLines } from '../../components/catalogue/snippets.js';
import type { Draft } from './draft.js';

/** Snake or a tile game can be dealt a board that wins at once. The runner has to be run. */
export const hasSampleWin = ({ game }: Draft): boolean => isShipped(game) && !!game.sides;

/** A copy of the preview that has just been won, to show the prize as a winner will see it. */
export function sampleWin(draft: Draft): ArcadeElement {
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
  const element = document.createElement(draft.game.tag) as ArcadeElement;
  draft.dress(element);
  element.innerHTML = slotLines(draft.design).join('');
  Object.assign(element, { position: board, autoplay: false, replay: null, goalScore: null });
  if (snake) Object.assign(element, { goal: 4, speed: 'step', players: 1, obstacles: 0 });
  element.input(snake ? 'right' : 'left');
  return element;
}
