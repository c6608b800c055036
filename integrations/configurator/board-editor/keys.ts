// What a key means on the board.
import { EMPTY, type Point } from './board.js';
import { pieceOf, type PieceSet } from './piece-set.js';

const PAGE = 10;

/** Where a key takes the cursor, which may be past an edge. */
export function destination(
  { isCourse }: PieceSet,
  { key, ctrlKey }: KeyboardEvent,
  [x, y]: Point,
): Point | undefined {
  const places: Record<string, Point> = {
    ArrowUp: [x, y - 1],
    ArrowRight: [x + 1, y],
    ArrowDown: [x, y + 1],
    ArrowLeft: [x - 1, y],
    PageUp: isCourse ? [x - PAGE, y] : [x, y - PAGE],
    PageDown: isCourse ? [x + PAGE, y] : [x, y + PAGE],
    Home: [0, ctrlKey ? 0 : y],
    End: [Infinity, ctrlKey ? Infinity : y],
  };
  return places[key];
}

/**
 * The mark, or the start of one, that a key makes of what was typed in the cell before it. So
 * 1, 2, 8 is 128, but 2, 4 is 4.
 */
export function spelled(set: PieceSet, before: string, key: string): string | undefined {
  if (key === 'Delete' || key === 'Backspace') return EMPTY;
  return [before + key, set.markOf(key.toLowerCase())].find(
    (text) => pieceOf(set, text) ?? set.pieces.some(({ mark }) => mark.startsWith(text)),
  );
}
