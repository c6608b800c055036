import type { Presentation, Stage } from '../kit.js';
import { boardOf, tilesOf, type TileWorld } from './rules/world.js';

/** A major pentatonic scale in semitones, so that any run of merges sounds like a tune. */
const SCALE = [0, 2, 4, 7, 9];

const cells = (world: TileWorld, { say }: Stage): string[][] =>
  boardOf(world).map((row) => row.map((value) => `${value || say('empty')}`));

/** What 2048 and Threes present alike. */
export const tilePresentation = {
  ratio: ({ resources }) => resources.width / resources.height,
  goal: ({ options }, { say }) => say('tiles.goal', { goal: `${options.goal}` }),
  cells,

  sound({ type, value }) {
    if (type === 'slid') return [[900, 0.07, 0, 300, 'noise', 0.5]];
    if (type !== 'merged') return undefined;
    const rank = Math.min(14, Math.round(Math.log2(value!)) - 2);
    const hertz = 262 * 2 ** (Math.floor(rank / 5) + SCALE[rank % 5] / 12);
    return [
      [hertz, 0.22, 0.06],
      [hertz * 2, 0.12, 0.06, hertz * 2, 'sine', 0.4],
    ];
  },

  announce(world, facts, { say }) {
    const { width } = world.resources;
    const merged = facts.filter(({ type }) => type === 'merged').map(({ value }) => value);
    const { cell, value } = tilesOf(world).at(-1)!;
    const place = { value, row: Math.floor(cell / width) + 1, column: (cell % width) + 1 };
    const gain = `${say('tiles.merged', { tiles: merged.join(', ') })} ${say('scored', { score: world.score })}. `;
    return (merged.length ? gain : '') + say('tiles.new', place);
  },

  describe: (world, stage) =>
    cells(world, stage)
      .map((row, y) => stage.say('tiles.row', { row: y + 1, cells: row.join(', ') }))
      .join(' '),

  outcome: ({ status, over, options }, { say }) => ({
    title: say(status),
    detail: [
      status === 'won' && say('tiles.made', { goal: `${options.goal}` }),
      over && say('tiles.stuck'),
    ]
      .filter(Boolean)
      .join(' '),
  }),
} satisfies Partial<Presentation<TileWorld>>;
