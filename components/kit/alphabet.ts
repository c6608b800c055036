import type { Controls } from '../core/controls.js';

export const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** The letters that a game takes, if any. */
export const lettersOf = ({ type, alphabet = LATIN }: Controls): string[] =>
  type ? [...alphabet] : [];
