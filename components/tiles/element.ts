import type { Action } from '../action.js';
import type { Value } from '../kit/index.js';
import type { ArcadeElement } from '../kit/unpublished.js';

/**
 * What the elements of 2048 and Threes share.
 *
 * @csspart tile - Each tile on the board.
 * @csspart tile-<value> - The tiles of one value, such as `tile-16`.
 */
export declare class TileElement<
  State extends object,
  Resolved extends object,
> extends ArcadeElement<State, Action, Resolved> {
  /**
   * 1 to 100000: the game ends when they are used. A win on the last move counts.
   * @attr moves
   */
  moves: Value<number>;

  /**
   * 1 second to 1 hour, as `90`, `90s`, `2:00` or `2 min`: ends the game. The clock runs from Start,
   * and stops with the board hidden while the game is paused or out of sight.
   * @attr time
   */
  time: Value<number>;

  /**
   * A score that wins, in place of `goal`.
   * @attr goal-score
   */
  goalScore: Value<number>;

  /**
   * A switch. Off: no new tiles come.
   * @attr spawn
   * @default on
   */
  spawn: Value<boolean>;

  /**
   * A face for each tile, lowest first: text, an emoji or a picture's address. Tiles past the list,
   * and pictures that fail to load, show their number.
   * @attr tiles
   */
  tiles: Value<readonly string[]>;

  /**
   * What each face is called in the goal, the help and for a screen reader.
   * @attr tile-names
   */
  tileNames: Value<readonly string[]>;

  /**
   * CSS colours, lowest tile first. Fewer than the tiles up to the goal are spread as a ramp.
   * @attr tile-colors
   */
  tileColors: Value<readonly string[]>;
}
