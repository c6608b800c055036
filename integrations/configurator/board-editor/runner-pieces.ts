import { rules } from '../../../components/south-park-run/rules/index.js';
import { MOST_ROWS, MOST_YARDS } from '../../../components/south-park-run/rules/options.js';
import { resized, signsIn, SOLID, withMark } from './board.js';
import type { PieceSet } from './piece-set.js';

/** The attributes whose first faces go on the pieces. */
export const CAST = ['treats', 'hazards', 'herd', 'friend-face'];

const [LEAST_UNDRAWN] = rules.options.size.range!;

/** Takes the design's own face, if it has one, for each of the `CAST`. */
export const runnerPieces = ([treat, hazard, herd, friend]: (string | undefined)[]): PieceSet => ({
  rules,
  pieces: [
    { mark: '*', name: 'Treat', look: 'figure', face: treat ?? '🍬' },
    { mark: SOLID, name: 'Hazard', look: 'figure', face: hazard ?? '💩' },
    { mark: 'C', name: herd ? 'One of the herd' : 'Cow', look: 'figure', face: herd ?? '🐄' },
    { mark: 'F', name: 'Friend', look: 'figure', face: friend ?? '🧒' },
  ],
  isCourse: true,
  ranges: [
    [1, MOST_YARDS],
    [1, MOST_ROWS],
  ],
  sidesAt: (yards) => [Number(yards), MOST_ROWS],
  sizeOf: ([yards, rows]) =>
    yards >= LEAST_UNDRAWN && rows === MOST_ROWS ? `${yards}` : undefined,
  separator: '',
  keys: 'Page Up and Page Down go ten yards. Or type * for a treat, # for a hazard, C for the herd and F for the friend.',
  split: signsIn,
  markOf: (typed) => typed.toUpperCase(),
  fresh: (sides) => resized([], sides),
  place: withMark,
});
