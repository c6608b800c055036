import type { Direction } from './core/directions.js';

/** The package's `Action`: what `input()` takes in its four games. Each ignores what it has not. */
export type Action =
  Direction | 'up-left' | 'up-right' | 'down-left' | 'down-right' | 'stop' | 'grab' | 'continue';
