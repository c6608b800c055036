import type { Controls } from '../core/controls.js';
import { seed } from '../core/option-kinds.js';
import type { OptionSet, Refuse } from '../core/options.js';
import type { Bot, Rules, ValueCount } from '../core/rules.js';
import type { Options, World } from '../core/world.js';
import { lettersOf } from './alphabet.js';
import { checkRules } from './check-rules.js';
import { checkEarlier, earlierOf } from './earlier.js';
import type { GameRules, OptionsOf, ValuesOf } from './rule-types.js';
import { tryOut } from './try-out.js';

/** `Components` alone is inferred from what a function says that it takes. */
type Given<Components, Resources, O extends Options> = World<
  Components,
  NoInfer<Resources>,
  NoInfer<O>
>;

/** The members that a type is inferred from, or that may be written before `resources` is. */
interface Telling<
  Set extends OptionSet,
  Settings,
  O extends Options,
  Components,
  Resources extends object,
  State extends object,
  Name,
  Picked,
  Argued extends string,
> {
  readonly options: Set;
  readonly settings?: Settings;
  readonly resolve?: (options: OptionsOf<NoInfer<Set>>, refuse: Refuse, stepwise: boolean) => O;
  readonly actions: readonly Name[];
  readonly controls: Omit<Controls<NoInfer<Name> & string>, 'pick' | 'type'> & {
    readonly pick?: readonly [first: Picked, second?: Picked];
    readonly type?: Picked;
  };
  readonly argumentValues?: { readonly [Action in Argued]: (options: NoInfer<O>) => number };
  readonly grid?: (options: NoInfer<O>) => readonly [columns: number, rows: number];
  readonly resources?: (options: NoInfer<O>) => Resources;
  readonly setup?: (world: Given<Components, Resources, O>) => void;
  readonly act: (
    world: Given<Components, Resources, O>,
    action: NoInfer<Name>,
    player: number,
    argument: number,
  ) => boolean;
  readonly systems: readonly ((world: Given<Components, Resources, O>) => void)[];
  readonly snapshot: (world: Given<Components, Resources, O>) => State;
  readonly createBot?: () => Bot<
    Given<NoInfer<Components>, Resources, O>,
    NoInfer<Name | readonly [name: Name, argument: number]>
  >;
  readonly earlier?: readonly NoInfer<
    Partial<Rules<World<Components, Resources, O>, State>> & { version: number }
  >[];
}

type WithArgument<Name> = Name extends string ? readonly [name: Name, argument: number] : never;

/** Keeps count of the steps that are not moves. Rules that count already come to the same. */
const counting =
  ({ act, uncounted = [] }: Rules): Rules['act'] =>
  (world, action, player, argument) => {
    const before = world.uncounted ?? 0;
    const acted = act(world, action, player, argument);
    if (acted && uncounted.includes(action)) world.uncounted = before + 1;
    return acted;
  };

/** Adds the seed, and a picked cell or a letter as the argument of the actions that take one. */
export function completeRules(definition: Rules): Rules {
  checkRules(definition);
  const { options, controls, grid, earlier } = definition;
  const rules = { ...definition, options: { ...options, seed } };
  if (earlier) rules.earlier = earlierOf(definition).map(completeRules);
  if (controls.pick) {
    const cells: ValueCount<Options> = (given) => grid!(given)[0] * grid!(given)[1];
    const picked = Object.fromEntries(controls.pick.map((name) => [name, cells]));
    rules.argumentValues = { ...rules.argumentValues, ...picked };
  }
  if (controls.type) {
    const { length } = lettersOf(controls);
    rules.argumentValues = { ...rules.argumentValues, [controls.type]: () => length };
  }
  if (definition.uncounted) rules.act = counting(definition);
  tryOut(rules);
  checkEarlier(rules);
  return rules;
}

/** Checks a game's rules, and infers its options, actions and state. A mistake throws. */
export function defineRules<
  Set extends OptionSet,
  State extends object,
  const Name extends string,
  Picked extends Name = never,
  Argued extends Name = never,
  Settings extends OptionSet = Record<never, never>,
  O extends { readonly seed: string } = OptionsOf<Set>,
  // Until an inline `resources` has been looked at, every function's own idea of them must pass.
  Resources extends object = never,
  Components = object,
>(
  definition: Telling<Set, Settings, O, Components, Resources, State, Name, Picked, Argued> &
    Omit<
      Rules<Given<NoInfer<Components>, Resources, O>, NoInfer<State>, NoInfer<Name>>,
      keyof Telling<Set, Settings, O, Components, Resources, State, Name, Picked, Argued>
    >,
): GameRules<
  World<Components, [Resources] extends [never] ? object : Resources, O>,
  State,
  Name,
  Exclude<Name, Picked | Argued> | WithArgument<Picked | Argued>,
  ValuesOf<Set>,
  ValuesOf<Settings>
> {
  return completeRules(definition as unknown as Rules) as never;
}
