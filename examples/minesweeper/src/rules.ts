import {
  defineRules,
  dimensions,
  end,
  gridSize,
  integer,
  reachGoal,
  take,
  time,
  type OptionsOf,
  type Refuse,
  type World,
} from 'arcade-elements/kit/rules';

const options = { size: gridSize(5, 30, [7, 9, 14]), mines: integer(1, 300, null), time };

type Given = OptionsOf<typeof options>;
type Options = Given & { mines: number };

interface Ground {
  /** Row by row. */
  cells: ('hidden' | 'flag' | 'open')[];
  /** The cells that hold one. There are none before the first dig. */
  mines: number[];
  /** The cells that were dug, in order. */
  digs: number[];
}

export type Field = World<object, Ground, Options>;

const area = ({ size }: Given): number => dimensions(size).reduce((a, b) => a * b);

function resolve(given: Given, refuse: Refuse): Options {
  const [usual, most] = [Math.floor(area(given) / 8), area(given) - 10];
  const mines = given.mines ?? usual;
  if (mines > most) refuse('mines', `This board has room for ${most}.`);
  return { ...given, mines: mines > most ? usual : mines };
}

/** A cell and those that touch it. */
function around({ options }: Pick<Field, 'options'>, cell: number): number[] {
  const [columns] = dimensions(options.size);
  return [-1, 0, 1]
    .filter((across) => (cell % columns) + across >= 0 && (cell % columns) + across < columns)
    .flatMap((across) => [-columns, 0, columns].map((down) => cell + across + down))
    .filter((other) => other >= 0 && other < area(options));
}

/** What a player sees in a cell: a number is how many mines touch it. */
export function seen(field: Field, cell: number): number | 'hidden' | 'flag' | 'mine' {
  const { cells, mines } = field.resources;
  if (field.over && mines.includes(cell) && cells[cell] !== 'flag')
    return field.reachedGoal ? 'flag' : 'mine';
  return cells[cell] === 'open'
    ? around(field, cell).filter((other) => mines.includes(other)).length
    : cells[cell];
}

/** The seed orders the cells, so two players of it get the same mines but for those by their first dig. */
function layMines(field: Field, first: number): void {
  const { cells, mines } = field.resources;
  const left = [...cells.keys()];
  while (mines.length < field.options.mines) {
    const cell = take(field.random, left);
    if (!around(field, first).includes(cell)) mines.push(cell);
  }
}

function open(field: Field, cell: number): void {
  const { cells, mines } = field.resources;
  if (cells[cell] !== 'hidden') return;
  cells[cell] = 'open';
  field.facts.push({ type: mines.includes(cell) ? 'blown' : 'opened' });
  if (seen(field, cell) === 0) for (const other of around(field, cell)) open(field, other);
}

/** Digging a number that has all its flags digs the rest around it. */
function dig(field: Field, cell: number): boolean {
  const { cells, mines, digs } = field.resources;
  const flags = around(field, cell).filter((other) => cells[other] === 'flag').length;
  const targets = seen(field, cell) === flags ? around(field, cell) : [cell];
  if (!targets.some((target) => cells[target] === 'hidden')) return false;
  if (!mines.length) layMines(field, cell);
  digs.push(cell);
  for (const target of targets) open(field, target);
  return true;
}

function flag({ resources: { cells }, facts }: Field, cell: number): boolean {
  if (cells[cell] === 'open') return false;
  cells[cell] = cells[cell] === 'flag' ? 'hidden' : 'flag';
  facts.push({ type: 'flagged', id: cell });
  return true;
}

/** A point for each safe cell, and for a win one more for each that needed no dig of its own. */
function judge(field: Field): void {
  const { cells, mines, digs } = field.resources;
  field.score = cells.filter((mark, cell) => mark === 'open' && !mines.includes(cell)).length;
  if (mines.some((cell) => cells[cell] === 'open')) return end(field);
  if (field.score < cells.length - field.options.mines) return;
  field.score += field.score - digs.length;
  reachGoal(field);
  end(field);
}

export const rules = defineRules({
  tag: 'minesweeper-game',
  version: 1,
  options,
  resolve,
  actions: ['dig', 'flag'],
  controls: { pick: ['dig', 'flag'] },
  grid: ({ size }) => dimensions(size),
  resources: (given): Ground => ({
    cells: Array.from({ length: area(given) }, () => 'hidden'),
    mines: [],
    digs: [],
  }),
  act: (field, action, _player, cell) => (action === 'dig' ? dig : flag)(field, cell),
  systems: [judge],
  snapshot: (field) => ({ cells: field.resources.cells.map((_, cell) => seen(field, cell)) }),
  // It peeks, so a hint is always safe: next to open ground if it can be.
  createBot: () =>
    function* (field) {
      const { cells, mines } = field.resources;
      const safe = [...cells.keys()].filter((cell) => !mines.includes(cell));
      const hidden = safe.filter((cell) => cells[cell] === 'hidden');
      const edge = hidden.find((cell) => around(field, cell).some((by) => cells[by] === 'open'));
      yield;
      if (hidden.length) return ['dig', edge ?? hidden[hidden.length >> 1]];
      // Only wrong flags are left, to be taken off.
      return ['flag', safe.filter((cell) => cells[cell] === 'flag')[0]];
    },
});
