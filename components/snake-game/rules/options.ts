import { checkRectangle, toGridSize } from '../../core/grid.js';
import { countOf, goalScore, spawn } from '../../core/limits.js';
import { readMap } from '../../core/map.js';
import { factor, named, seed } from '../../core/option-kinds.js';
import { MAX_TABLE_LENGTH, type Given, type OptionSet } from '../../core/options.js';
import { fail } from '../../core/text.js';
import { choice, dimensions, gridSize, integer, time, type Refuse } from '../../kit/rules.js';
import { drawnSnake, HEADS, START_LENGTH, type SnakeOptions } from './world.js';

const MIN_SIDE = 5;
const MAX_SIDE = 100;
const MAX_CELLS = MAX_SIDE * MAX_SIDE;
const BEHIND = ['below it', 'to its left', 'above it', 'to its right'];

function write(cells: string[][]): string {
  const rows = cells.map((row) => row.map((cell) => cell.replace(/[s>]/, 'S')));
  checkRectangle(rows, MIN_SIDE, MAX_SIDE);
  const lines = rows.map((row) => row.join(''));
  if (rows.flat().filter((cell) => HEADS.includes(cell)).length !== 1) {
    fail('The board needs exactly one S, or one of ^ v < > for a head that faces that way.');
  }
  const [direction, body] = drawnSnake(lines);
  if (body.slice(0, -1).some(([x, y]) => lines[y]?.[x] !== '.')) {
    fail(`${HEADS[direction]} needs two empty cells ${BEHIND[direction]} for its body.`);
  }
  return lines.join('/');
}

export const options = {
  size: gridSize(MIN_SIDE, MAX_SIDE, [12, 20, 30]),
  seed,
  goal: named(integer(START_LENGTH + 1, MAX_CELLS, null), { full: 'full' as const }),
  position: {
    default: null,
    allowed: 'rows split by /, of . (empty), # (obstacle), * (food) and S or ^ v < > (the head)',
    kind: 'board',
    limit: MAX_TABLE_LENGTH,
    read: (text) => readMap(text, /^[.#*s^v<>]$/, write),
  },
  walls: choice('solid', 'wrap'),
  obstacles: { ...integer(0, Infinity, 0), allowed: 'a count', range: [0, MAX_CELLS / 5] },
  players: integer(1, 2, 1),
  acceleration: factor(0.5, 1, 0.97),
  time,
  'goal-score': goalScore,
  spawn,
  apples: countOf(/ ?apples?$/, 20, 1),
} satisfies OptionSet;

export function resolve(
  given: Given<SnakeOptions>,
  refuse: Refuse,
  stepwise: boolean,
): SnakeOptions {
  const { position } = given;
  const rows = position?.split('/');
  const size = rows ? toGridSize(rows[0].length, rows.length) : given.size;
  const [width, height] = dimensions(size);
  const obstacles = position
    ? position.split('#').length - 1
    : Math.min(given.obstacles, Math.floor((width * height) / 5));
  let { players } = given;
  if (players > 1 && (position || stepwise || Math.min(width, height) < 8)) {
    refuse('players', 'Two need a board of 8x8 or more, and neither position nor speed="step".');
    players = 1;
  }
  const usualGoal = width * height - obstacles < 50 || !given.spawn ? 'full' : 50;
  return { ...given, size, goal: given.goal ?? usualGoal, obstacles, players };
}
