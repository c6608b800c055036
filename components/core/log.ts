/**
 * One accepted input, packed in a number so that a long game stays small: the step it came
 * at, times 32, plus twice the index of its action, plus 1 for the second player.
 */
export type Entry = number;

export const toEntry = (step: number, action: number, player: number): Entry =>
  step * 32 + action * 2 + player - 1;

export const stepOf = (entry: Entry): number => Math.floor(entry / 32);
export const actionOf = (entry: Entry): number => (entry % 32) >> 1;
export const playerOf = (entry: Entry): number => (entry % 2) + 1;
