import type { Action } from '../action.js';

/** The nearest of eight directions to a vector, or `stop` if it is no longer than `slack`. */
export function compass(x: number, y: number, slack = 0): Action {
  const length = Math.hypot(x, y);
  if (length <= slack) return 'stop';
  // The sine of 22.5 degrees, which gives each direction an equal share of the circle.
  const along = (value: number, less: string, more: string): string[] =>
    Math.abs(value) < length * 0.383 ? [] : [value < 0 ? less : more];
  return [...along(y, 'up', 'down'), ...along(x, 'left', 'right')].join('-') as Action;
}
