import type { Action } from '../action.js';
import type { Value } from '../kit/index.js';
import type { ArcadeElement, ShippedOptions } from '../kit/unpublished.js';
import type { rules, RunnerState } from './rules/index.js';

/**
 * Outrun a cattle stampede down a snowy street, and keep a small friend out of its way.
 *
 * @tagname south-park-run
 */
export declare class SouthParkRun extends ArcadeElement<
  RunnerState,
  Action,
  ShippedOptions<typeof rules>
> {
  /**
   * The length of the course in yards, 20 to 1000, or `small` (40), `medium` (70) or `large` (120).
   * A yard passes each second.
   * @attr size
   * @default 70
   */
  size: Value<number>;

  /**
   * The name of the child to protect.
   * @attr friend
   * @default Kenny
   */
  friend: Value;
}
