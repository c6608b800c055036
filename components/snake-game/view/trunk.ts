import { shape } from '../../kit/own-drawing.js';
import { linkOf, type Size } from './glider.js';
import { disc } from './svg.js';

/** The width of the body, in cells. The style sheet's stroke is the same. */
export const GIRTH = 0.76;

/** The body narrows over this many cells at most, by so little in each that a step shows no jump. */
const TAPER_CELLS = 9;
const TAPER = 0.036;

/** The middle of the body is cut into paths of this many cells, and a step redraws two at most. */
const CHUNK = 24;

const taperOf = (body: number[]): number => Math.min(TAPER_CELLS, body.length - 2);

/** The width of a body at a place along it, where 0 is the tail's cell. */
export const girthAt = (body: number[], place: number): number =>
  GIRTH - Math.max(0, taperOf(body) - place) * TAPER;

/** A snake from its tail's cell to the one behind its head. A step costs the same at any length. */
export class Trunk {
  readonly #size: Size;
  readonly #middle: SVGElement;
  readonly #taper: SVGElement;
  readonly #chunks = new Map<number, { node: SVGElement; from: number; to: number }>();

  constructor(drawing: Element, size: Size) {
    this.#size = size;
    this.#middle = shape('g', 'body', drawing);
    this.#taper = shape('path', 'tail', drawing);
  }

  /** Cells are numbered from the first that the tail ever stood on, and `first` is the tail's. */
  draw(body: number[], first: number): void {
    const [start, end] = [first + taperOf(body), first + body.length - 2];
    for (const [index, { node }] of this.#chunks) {
      if ((index + 1) * CHUNK > start) break;
      node.remove();
      this.#chunks.delete(index);
    }
    for (let index = Math.floor(start / CHUNK); index * CHUNK < end; index++) {
      const from = Math.max(start, index * CHUNK);
      const to = Math.min(end, (index + 1) * CHUNK);
      const chunk = this.#chunks.get(index);
      if (chunk?.from === from && chunk.to === to) continue;
      const node = chunk?.node ?? shape('path', '', this.#middle);
      const line = (x: number, y: number, way: number[]): string => `M${x} ${y}l${way}`;
      node.setAttribute('d', this.#trace(body, from - first, to - first, line));
      this.#chunks.set(index, { node, from, to });
    }

    // Overlapping discs make a taper that stays smooth round any corner.
    const discs = (x: number, y: number, [dx, dy]: number[], index: number): string =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8]
        .map((eighths) => eighths / 8)
        .map((part) => disc(x + dx * part, y + dy * part, girthAt(body, index + part) / 2))
        .join('');
    this.#taper.setAttribute('d', this.#trace(body, 0, taperOf(body), discs));
  }

  /** Joins a path for each link between two places, from the middle of the cell that it leaves. */
  #trace(
    body: number[],
    from: number,
    to: number,
    draw: (x: number, y: number, way: number[], index: number) => string,
  ): string {
    let path = '';
    for (let index = from; index < to; index++) {
      const { starts, way } = linkOf(this.#size, body[index], body[index + 1]);
      for (const [x, y] of starts) path += draw(x + 0.5, y + 0.5, way, index);
    }
    return path;
  }
}
