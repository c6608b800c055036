import type { SnakeResources } from '../rules/world.js';

export type Size = Pick<SnakeResources, 'width' | 'height'>;

export type Point = [x: number, y: number];

/** From a cell to the next. Across an edge it starts in two places, one of them off the board. */
export interface Link {
  starts: Point[];
  way: Point;
}

export function linkOf({ width, height }: Size, cell: number, next: number): Link {
  const [[x, y], [toX, toY]] = [cell, next].map((at) => [at % width, Math.floor(at / width)]);
  const shortWay = (distance: number, side: number): number => ((distance + side + 1) % side) - 1;
  const way: Point = [shortWay(toX - x, width), shortWay(toY - y, height)];
  const starts: Point[] = [[x, y]];
  if (x + way[0] !== toX || y + way[1] !== toY) starts.push([toX - way[0], toY - way[1]]);
  return { starts, way };
}

/** A transform that goes some of the way along a link. */
export const along = ({ way: [x, y] }: Link, part: number): string =>
  `translate(${x * part * 100}%,${y * part * 100}%)`;

/** A share of the board inside its hedge. Shares of a piece's own size would add up their rounding. */
const onLawn = (share: number, unit: string): string => `calc((100${unit} - 10px)*${share})`;

/** A glide holds still for so many times its length, since an ending costs the browser frames. */
const HOLD = 3;

/** A piece of one cell that the compositor moves, so that the frames between steps cost nothing. */
export class Glider {
  readonly node: HTMLElement;
  readonly #size: Size;
  /** It shows on the other side, while the piece crosses an edge. */
  #twin?: HTMLElement;
  #animations: Animation[] = [];

  constructor(node: HTMLElement, size: Size) {
    this.node = node;
    this.#size = size;
  }

  /** Goes through some transforms at an even pace, and rests at the last. */
  move({ starts }: Link, transforms: string[], milliseconds: number): void {
    const { width, height } = this.#size;
    const last = transforms.length - 1;
    const frames = transforms.map((transform, at) => ({ transform, offset: at / last / HOLD }));
    this.settle();
    this.#twin?.remove();
    this.#twin = starts[1] && (this.node.cloneNode(true) as HTMLElement);
    if (this.#twin) this.node.after(this.#twin);
    starts.forEach(([x, y], second) => {
      const node = second ? this.#twin! : this.node;
      node.style.translate = `${onLawn(x / width, 'cqw')} ${onLawn(y / height, 'cqh')}`;
      node.style.transform = transforms[last];
      if (milliseconds)
        this.#animations.push(
          node.animate([...frames, { transform: transforms[last] }], milliseconds * HOLD),
        );
    });
  }

  /** Dates the glide from when its step was due, which falls between two frames. */
  startAt(time: number): void {
    for (const animation of this.#animations) animation.startTime = time;
  }

  settle(): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
  }

  remove(): void {
    this.#twin?.remove();
    this.node.remove();
  }
}
