// For views, which keep their elements by hand.
import type { Stage } from '../contracts/presentation.js';

/** A `div` of some classes. */
export function element(className: string, parent?: Element): HTMLElement {
  const node = document.createElement('div');
  node.className = className;
  parent?.append(node);
  return node;
}

/** An SVG element of some classes. */
export function shape(tag: string, className: string, parent: Element, path?: string): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  node.setAttribute('class', className);
  if (path) node.setAttribute('d', path);
  return parent.appendChild(node);
}

/**
 * A box like the score's, in the panel, and the label at its top. One for each `player` is in
 * that player's colour, and they take the place of the shared score.
 */
export function figure({ panel }: Stage, player?: number): [box: HTMLElement, label: HTMLElement] {
  const box = element('figure', panel);
  if (player) box.dataset.player = `${player}`;
  return [box, box.appendChild(document.createElement('span'))];
}

/** Gives the style sheets the shape of a grid game's board, as `--_columns` and `--_rows`. */
export function shapeGrid({ root }: Stage, columns: number, rows: number): void {
  root.style.setProperty('--_columns', `${columns}`);
  root.style.setProperty('--_rows', `${rows}`);
}

/** The `grid-area` of a cell that is numbered row by row. */
export const gridArea = (cell: number, columns: number): string =>
  `${Math.floor(cell / columns) + 1}/${(cell % columns) + 1}`;
