import type { Direction } from './directions.js';

/** Where a stick points. */
export type Bearing = Direction | `${'up' | 'down'}-${'left' | 'right'}` | 'rest';

/** What a game's actions are played with. Keys, swipes and pads all go through this. */
export interface Controls<Name extends string = string> {
  /** Each push in a direction plays its action once. */
  readonly step?: Readonly<Partial<Record<Direction, Name>>>;
  /** A drag makes its step only when it is let go, so that the view can show it coming. */
  readonly previewed?: boolean;
  /** In place of `step`: a direction holds until the next one, and letting go plays `rest`. */
  readonly hold?: Readonly<Record<Bearing, Name>>;
  /** In place of directions: a click on a cell plays the first, and a right click or long press the second. */
  readonly pick?: readonly [first: Name, second?: Name];
  /** In place of directions: typing a letter plays this action, with its place in the `alphabet`. */
  readonly type?: Name;
  /** In lower case. By default a to z. */
  readonly alphabet?: string;
  /** Actions by the name of a key, such as `Enter` or `q`. They come before the frame's shortcuts. */
  readonly keys?: Readonly<Record<string, Name>>;
  /** Actions that no direction plays. Space plays the first, unless it picks. */
  readonly buttons?: readonly Name[];
}

/** For a game whose actions are the four directions. */
export const FOUR_WAYS: Pick<Controls<Direction>, 'step'> = {
  step: { up: 'up', right: 'right', down: 'down', left: 'left' },
};

/** The nearest of eight directions to a vector. */
export function compass(x: number, y: number): Bearing {
  const length = Math.hypot(x, y);
  if (!length) return 'rest';
  // The sine of 22.5 degrees, which gives each direction an equal share of the circle.
  const along = (value: number, less: string, more: string): string[] =>
    Math.abs(value) < length * 0.383 ? [] : [value < 0 ? less : more];
  return [...along(y, 'up', 'down'), ...along(x, 'left', 'right')].join('-') as Bearing;
}

/** Which of a game's four or eight directions a vector is nearest to. */
export const bearingOfPush = ({ hold }: Controls, x: number, y: number): Bearing =>
  hold ? compass(x, y) : Math.abs(x) > Math.abs(y) ? compass(x, 0) : compass(0, y);

/** The action for a push along a vector, if the game has one. No push at all is letting go. */
export const actionToward = (controls: Controls, x: number, y: number): string | undefined =>
  (controls.hold ?? controls.step)?.[bearingOfPush(controls, x, y) as Direction];

/** The direction in which to push for an action, if it is played that way. */
export function bearingOf({ step, hold }: Controls, action: string): string | undefined {
  const pushes = Object.entries<string | undefined>(hold ?? step ?? {});
  return pushes.find(([bearing, played]) => played === action && bearing !== 'rest')?.[0];
}
