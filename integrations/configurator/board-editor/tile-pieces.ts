import type { CSSResult } from 'lit';
import type { Rules } from '../../../components/core/rules.js';
import { rules as rules2048, VALUES } from '../../../components/game-2048/rules/index.js';
import { styles as styles2048 } from '../../../components/game-2048/styles.js';
import { VALUES as CARDS } from '../../../components/threes-1536/rules/cards.js';
import { rules as threesRules } from '../../../components/threes-1536/rules/index.js';
import { styles as threesStyles } from '../../../components/threes-1536/styles.js';
import { EMPTY, resized, SOLID, withMark } from './board.js';
import { gridShape } from './grid-shape.js';
import type { PieceSet } from './piece-set.js';

function tilePieces(
  rules: Rules,
  styles: CSSResult,
  values: readonly number[],
  lookOf: (value: number) => string,
): PieceSet {
  const tiles = values.map((value) => {
    const mark = `${value}`;
    return { mark, name: `Tile ${value}`, look: `tile ${lookOf(value)}`, face: mark };
  });
  return {
    rules,
    ...gridShape(rules),
    styles,
    pieces: [{ mark: SOLID, name: 'Blocked', look: 'blocked' }, ...tiles],
    separator: ' ',
    keys: "Or type a tile's number, or # to block the cell.",
    split: (row) => row.match(/[.#]|[^\s,.#]+/g) ?? [],
    markOf: (typed) => (typed === '0' ? EMPTY : typed),
    fresh: (sides) => resized([], sides),
    place: withMark,
  };
}

export const pieces2048 = tilePieces(
  rules2048,
  styles2048,
  VALUES,
  (value) => `rank${Math.round(Math.log2(value))} ${value > 2048 ? 'beyond' : ''}`,
);

export const threesPieces = tilePieces(
  threesRules,
  threesStyles,
  CARDS,
  (value) => ['one', 'two'][value - 1] ?? '',
);
