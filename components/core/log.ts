/**
 * One accepted input, packed in a number so that a long game stays small: the step it came at,
 * the code of its action, and the player.
 */
export type Entry = number;

/** How many codes an entry has room for. That leaves 32 bits for the step. */
export const MAX_CODES = 2 ** 20;

export const toEntry = (step: number, code: number, player: number): Entry =>
  (step * MAX_CODES + code) * 2 + player - 1;

export const stepOf = (entry: Entry): number => Math.floor(entry / 2 / MAX_CODES);
export const codeOf = (entry: Entry): number => Math.floor(entry / 2) % MAX_CODES;
export const playerOf = (entry: Entry): number => (entry % 2) + 1;
