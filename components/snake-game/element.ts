import type { Action } from '../action.js';
import type { Value } from '../kit/index.js';
import type { ArcadeElement, ShippedOptions } from '../kit/unpublished.js';
import type { rules, SnakeState } from './rules/index.js';

/**
 * Steer a growing snake to the apples, alone or against a friend.
 *
 * @tagname snake-game
 *
 * @cssprop --arcade-snake - The colour of the snake.
 * @cssprop --arcade-snake-2 - The colour of the second player's snake.
 * @cssprop --arcade-food - The colour of the apple.
 * @cssprop --arcade-obstacle - The colour of the stones.
 */
export declare class SnakeGame extends ArcadeElement<
  SnakeState,
  Action,
  ShippedOptions<typeof rules>
> {
  /**
   * Cells a side, 5 to 100: `N`, `COLSxROWS`, `small` (12), `medium` (20) or `large` (30).
   * @attr size
   * @default 20
   */
  size: Value<number>;

  /**
   * The length that wins, or `full`. The default is every free cell if there are under 50, or
   * with `spawn` off.
   * @attr goal
   * @default 50
   */
  goal: Value<number>;

  /**
   * A starting board, which overrides `size` and `obstacles`: rows split by `/`, `;` or a line
   * break, of `.` (empty), `#` (obstacle), `*` (an apple) and one head: `^`, `v`, `<` or `>` (or
   * `S`), with two empty cells behind it for its body.
   * @attr position
   */
  position: Value<readonly string[]>;

  /**
   * `solid`, or `wrap` to come back in at the other side.
   * @attr walls
   * @default solid
   */
  walls: Value;

  /**
   * How many stones to scatter: as many of them as fit, a fifth of the cells at most.
   * @attr obstacles
   * @default 0
   */
  obstacles: Value<number>;

  /**
   * 1 or 2. Two need 8x8 or more, and neither `position` nor `speed="step"`.
   * @attr players
   * @default 1
   */
  players: Value<number>;

  /**
   * 0.5 to 1: what each food multiplies the time per step by.
   * @attr acceleration
   * @default 0.97
   */
  acceleration: Value<number>;

  /**
   * 1 second to 1 hour, as `90`, `90s`, `2:00` or `2 min`: ends the game. It is game time, which
   * passes with each step, so `speed` changes how long it lasts.
   * @attr time
   */
  time: Value<number>;

  /**
   * A score that wins, in place of `goal`.
   * @attr goal-score
   */
  goalScore: Value<number>;

  /**
   * A switch. Off: no new apples come, and eating the last one wins.
   * @attr spawn
   * @default on
   */
  spawn: Value<boolean>;

  /**
   * 1 to 20: how many apples are on the board at once.
   * @attr apples
   * @default 1
   */
  apples: Value<number>;

  /**
   * An emoji or a picture's address, in place of the apple.
   * @attr food
   */
  food: Value;
}
