import { toggle } from '../core/option-kinds.js';
import { readOptions, type Problem } from '../core/options.js';

export type Switch = boolean | string | null | undefined;

export interface Switches {
  unlocked: boolean;
  save: boolean;
}

export const SWITCHES = { unlocked: toggle(false), save: toggle(true) };

/** Reads a pack's switches as a game reads its own. */
export function readSwitches(
  given: { [Name in keyof Switches]?: Switch },
  warn: (message: string) => void,
): Switches {
  const problems: Problem[] = [];
  const switches = readOptions<Switches>(SWITCHES, given, problems);
  for (const { message } of problems) warn(message);
  return switches;
}
