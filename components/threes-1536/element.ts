import type { Value } from '../kit/index.js';
import type { ShippedOptions } from '../kit/unpublished.js';
import type { TileElement } from '../tiles/element.js';
import type { rules, ThreesState } from './rules/index.js';

/**
 * Shift cards and pair them up to make 1536.
 *
 * @tagname threes-1536
 */
export declare class Threes1536 extends TileElement<ThreesState, ShippedOptions<typeof rules>> {
  /**
   * Cells a side, 3 to 8: `N`, `COLSxROWS`, `small` (3), `medium` (4) or `large` (5).
   * @attr size
   * @default 4
   */
  size: Value<number>;

  /**
   * The card that wins. The default is lower on a board of under fifteen cells.
   * @attr goal
   * @default 1536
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
