import { DIRECTIONS } from '../../../components/core/directions.js';
import { Game } from '../../../components/core/game.js';
import { toGridSize } from '../../../components/core/grid.js';
import { resolveOptions } from '../../../components/core/resolve.js';
import { colours } from '../../../components/snake-game/colours.js';
import { rules } from '../../../components/snake-game/rules/index.js';
import {
  drawnSnake,
  headOf,
  HEADS,
  snakesOf,
  type SnakeOptions,
} from '../../../components/snake-game/rules/world.js';
import { EMPTY, resized, signsIn, SOLID, withMark, type Board } from './board.js';
import { gridShape } from './grid-shape.js';
import type { PieceSet } from './piece-set.js';

const isHead = (mark: string): boolean => HEADS.includes(mark);

const headless = (board: Board): Board =>
  board.map((row) => (row.some(isHead) ? row.map((mark) => (isHead(mark) ? EMPTY : mark)) : row));

export const snakePieces: PieceSet = {
  rules,
  ...gridShape(rules),
  styles: colours,
  pieces: [
    { mark: SOLID, name: 'Wall', look: 'wall' },
    { mark: '*', name: 'Apple', look: 'apple' },
    ...DIRECTIONS.map((way, index) => ({
      mark: HEADS[index],
      name: `Head facing ${way}`,
      look: `snake head ${way}`,
      single: true,
    })),
  ],
  separator: '',
  keys: 'Or type # for a wall, * for an apple and ^ v < > for the head.',
  split: signsIn,
  markOf: (typed) => typed.replace(/^[s>]$/, 'S'),

  /** The snake is where the game would start it, so the first wall already makes a usable board. */
  fresh([width, height]) {
    const options = resolveOptions(rules, { size: toGridSize(width, height) }, []);
    const [snake] = snakesOf(new Game(rules, options as SnakeOptions).world);
    const at = [headOf(snake) % width, Math.floor(headOf(snake) / width)] as const;
    return withMark(resized([], [width, height]), at, HEADS[snake.direction]);
  },

  place: (board, at, mark) => withMark(isHead(mark) ? headless(board) : board, at, mark),

  implied(board) {
    // A strange cell may be two characters long, which would put the rest out of place.
    const rows = board.map((row) => row.map((mark) => (isHead(mark) ? mark : EMPTY)).join(''));
    const [direction, body] = drawnSnake(rows);
    if (direction < 0) return [];
    return ['tail', 'body'].map((part, index) => [
      [body[index][0], body[index][1]],
      { mark: EMPTY, name: `Snake's ${part}`, look: `snake ${part} ${DIRECTIONS[direction]}` },
    ]);
  },

  reword: (cause) =>
    cause.replace(/exactly one S.*/, 'exactly one head.').replace(/^. needs/, 'The head needs'),
};
