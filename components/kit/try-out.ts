import { configure } from '../cabinet/attributes.js';
import { Game } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import { readWrittenOptions } from '../core/versions.js';
import { complainer } from './mistakes.js';
import { difference, faultOf, sharedByTwo } from './world-faults.js';

const MOST_CELLS = 10_000;

function firstFault(rules: Rules): string | undefined {
  const { options } = configure(rules, { seed: 'trial' });
  const names = Object.keys(options);
  if (Object.keys(rules.options).some((name) => !names.includes(name)))
    return 'resolve must return all of the options.';
  const extra = names.find((name) => !Object.hasOwn(rules.options, name));
  if (extra) return `resolve returns "${extra}", which is not one of options.`;
  const reread = difference(options, readWrittenOptions(rules, options), 'options');
  if (reread) return `The default options do not read back as themselves: ${reread}.`;
  const sides = rules.grid?.(options);
  const counts = (side: number): boolean => Number.isInteger(side) && side > 0;
  if (
    rules.grid &&
    !(sides?.length === 2 && sides.every(counts) && sides[0] * sides[1] <= MOST_CELLS)
  ) {
    return `grid must return [columns, rows], of 1 to ${MOST_CELLS} cells in all.`;
  }
  for (const [name, count] of Object.entries(rules.argumentValues ?? {})) {
    if (!counts(count!(options)))
      return `argumentValues.${name} must return a whole number from 1.`;
  }
  const [{ world }, { world: twin }] = [new Game(rules, options), new Game(rules, options)];
  if (rules.tickTime && !(rules.tickTime(world) >= 1))
    return 'tickTime must return milliseconds, 1 or more.';
  if (rules.createBot && typeof rules.createBot() !== 'function')
    return 'createBot must return a generator function: () => function* (world) { … }';
  const fault = faultOf(world, rules.snapshot(world)) ?? sharedByTwo(world, twin);
  const chance = !fault && difference(world, twin, 'world');
  return chance ? `Two games of one seed differ: ${chance}. Take chance from world.random.` : fault;
}

/** Deals a game with the default options, and refuses rules that go wrong in it. */
export function tryOut(rules: Rules): void {
  const complain = complainer('defineRules', rules.tag);
  let fault: string | undefined;
  try {
    fault = firstFault(rules);
  } catch (error) {
    complain(`A game with the default options cannot be dealt. ${(error as Error).message}`, error);
  }
  if (fault) complain(fault);
}
