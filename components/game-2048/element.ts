import type { Value } from '../kit/index.js';
import type { ShippedOptions } from '../kit/unpublished.js';
import type { TileElement } from '../tiles/element.js';
import type { rules, Game2048State } from './rules/index.js';

/**
 * Slide and merge tiles to make 2048.
 *
 * @tagname game-2048
 */
export declare class Game2048 extends TileElement<Game2048State, ShippedOptions<typeof rules>> {
  /**
   * Cells a side, 2 to 16: `N`, `COLSxROWS`, `small` (3), `medium` (4) or `large` (5).
   * @attr size
   * @default 4
   */
  size: Value<number>;

  /**
   * The tile that wins. The default is lower on a board of under eleven cells.
   * @attr goal
   * @default 2048
   */
  goal: Value<number>;

  /**
   * A starting board, which overrides `size`: rows split by `/`, `;` or a line break, of numbers
   * split by spaces or commas, with `0` or `.` for an empty cell and `#` for one that nothing
   * enters. A spreadsheet's cells can be pasted.
   * @attr position
   */
  position: Value<readonly (readonly number[])[]>;
}
