/**
 * Every animation of a move lasts this long at normal speed, and holds still once it is done.
 * An ending costs the browser several frames, so they share one, and in brisk play it never comes.
 */
export const ANIMATION_MS = 600;

/** A `div` of some classes, for views that keep their elements by hand. */
export function element(className: string, parent?: Element): HTMLElement {
  const node = document.createElement('div');
  node.className = className;
  parent?.append(node);
  return node;
}

/** Gives the style sheets the shape of a grid game's board, for the board and what lies over it. */
export function shapeGrid(board: HTMLElement, columns: number, rows: number): void {
  const { style } = board.parentElement!;
  style.setProperty('--_columns', `${columns}`);
  style.setProperty('--_rows', `${rows}`);
}

/** The `grid-area` of a cell that is numbered row by row. */
export const gridArea = (cell: number, columns: number): string =>
  `${Math.floor(cell / columns) + 1}/${(cell % columns) + 1}`;
