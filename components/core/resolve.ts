import { describeProblem, readOptions, type Given, type Problem } from './options.js';
import type { Rules } from './rules.js';
import type { Options } from './world.js';

/** A game's rule options from what a page or program gave. It never throws. */
export function resolveOptions(
  rules: Rules,
  given: Readonly<Record<string, unknown>>,
  problems: Problem[],
  stepwise = false,
): Options {
  const options = readOptions<Given<Options>>(rules.options, given, problems);
  const refuse = (name: string, cause: string): void => {
    problems.push(describeProblem(name, given[name], cause));
  };
  return rules.resolve?.(options, refuse, stepwise) ?? options;
}
