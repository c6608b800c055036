import { isIndex } from './grid.js';
import { MAX_CODES } from './log.js';
import type { Action, Rules } from './rules.js';
import { fail } from './text.js';
import type { Options } from './world.js';

/** An action's name, and its argument if it carries one. */
export const partsOf = (action: Action): readonly [name: string, argument?: number] =>
  Array.isArray(action) ? (action as [string, number]) : [action as string];

/**
 * Numbers everything that a player can do in one game, for its log and its recording. Actions
 * take their codes in order: one each, or one for each value of the argument.
 */
export class Codebook {
  readonly #actions: { name: string; first: number; values?: number }[];
  /** How many bits the highest code needs. */
  readonly bits: number;

  constructor(rules: Rules, options: Options) {
    let size = 0;
    this.#actions = rules.actions.map((name) => {
      const action = { name, first: size, values: rules.argumentValues?.[name]?.(options) };
      size += action.values ?? 1;
      return action;
    });
    if (size > MAX_CODES) {
      fail(`${rules.tag} has ${size} actions and arguments, but the limit is ${MAX_CODES}.`);
    }
    this.bits = 32 - Math.clz32(size - 1);
  }

  /** Undefined for anything but an action of the game with the argument that it takes. */
  codeOf(action: Action): number | undefined {
    const [name, argument = -1] = partsOf(action);
    const known = this.#actions.find((each) => each.name === name);
    if (known?.values === undefined) return name === action ? known?.first : undefined;
    return isIndex(argument, known.values) ? known.first + argument : undefined;
  }

  actionOf(code: number): Action | undefined {
    const known = this.#actions.find(({ first, values = 1 }) => code < first + values);
    return known?.values ? [known.name, code - known.first] : known?.name;
  }
}
