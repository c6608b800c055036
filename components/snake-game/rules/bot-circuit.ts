import { indexes } from '../../core/grid.js';

/** A closed path through an empty board. A snake that lies along it in order cannot be trapped. */
export interface Circuit {
  /** The steps in one lap. */
  length: number;
  /** The steps along the path from one cell to another. */
  distance(from: number, to: number): number;
}

/**
 * The path winds down the rows and comes back up the first column. With an odd height it takes
 * the last two rows together.
 *
 * No closed path covers a board with two odd sides. There the bottom left corner shares its
 * place with the cell diagonally next to it, and each lap visits one of the two.
 */
export function circuitOf(width: number, height: number): Circuit {
  const length = width * height - ((width * height) % 2);
  const plainRows = height - (height % 2) * 2;
  const places = indexes(width * height).map((cell) => {
    const x = cell % width;
    const y = (cell - x) / width;
    const fromRight = width - 1 - x;
    if (!x) return length - 1 - y;
    if (y < plainRows) return y * (width - 1) + (y % 2 ? fromRight : x - 1);
    return plainRows * (width - 1) + fromRight * 2 + ((y - plainRows + fromRight) % 2);
  });
  return { length, distance: (from, to) => (places[to] - places[from] + length) % length };
}

/**
 * A shortcut leaves a gap behind the head, and food that appears in it is a whole lap away. So for
 * each cell that it covers past this share of the board, a snake stops cutting a step earlier.
 */
const CAREFREE_SHARE = 0.3;

/**
 * The open cells that keep a body in the circuit's order without passing the food.
 * There are none if it is not in order now.
 */
export function cellsInOrder(
  { length, distance }: Circuit,
  body: number[],
  open: number[],
  food: number,
): number[] {
  const head = body.at(-1)!;
  let toTail = length;
  for (let i = 1; i < body.length; i++) toTail -= distance(body[i - 1], body[i]);
  const reach = distance(head, food) - Math.max(0, body.length - length * CAREFREE_SHARE);
  return open.filter((cell) => {
    const jump = distance(head, cell);
    if (jump >= toTail) return toTail === 1 && cell === body[0];
    return jump === 1 || jump < reach || (jump === reach && cell === food);
  });
}
