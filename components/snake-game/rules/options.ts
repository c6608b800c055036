import { checkRectangle, dimensions, gridSize, toGridSize } from '../../core/grid.js';
import { choice, factor, integer, named, seed } from '../../core/option-kinds.js';
import type { Given, OptionSet, Refuse } from '../../core/options.js';
import { fail, readRows } from '../../core/text.js';
import { START_LENGTH, type SnakeOptions } from './world.js';

const MIN_SIDE = 5;
const MAX_SIDE = 100;
const MAX_CELLS = MAX_SIDE * MAX_SIDE;

function readPosition(text: string): string {
  const rows = readRows(text.toUpperCase().replace(/[ ,]/g, ''));
  const position = rows.join('/');
  const strange = /[^./#*S]/u.exec(position);
  if (strange) fail(`"${strange[0]}" is not a cell.`);
  checkRectangle(rows, MIN_SIDE, MAX_SIDE);
  if (position.split('S').length !== 2) fail('The board needs exactly one S.');
  if (!position.includes('..S')) fail('S needs two empty cells to its left for its body.');
  if (position.split('*').length > 2) fail('The board can hold one * at most.');
  return position;
}

export const options: OptionSet = {
  size: gridSize(MIN_SIDE, MAX_SIDE, [12, 20, 30]),
  seed,
  goal: named(integer(START_LENGTH + 1, MAX_CELLS, null), { full: 'full' }),
  position: {
    default: null,
    allowed: 'rows split by /, of . (empty), # (obstacle), * (food) and S (the head)',
    read: readPosition,
  },
  walls: choice('solid', 'wrap'),
  obstacles: { ...integer(0, Infinity, 0), allowed: 'a count', range: [0, MAX_CELLS / 5] },
  players: integer(1, 2, 1),
  acceleration: factor(0.5, 1, 0.97),
};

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
  const usualGoal = width * height - obstacles < 50 ? 'full' : 50;
  return { ...given, size, goal: given.goal ?? usualGoal, obstacles, players };
}
