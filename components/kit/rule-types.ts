// What is inferred from a game's rules.
import type { Option, OptionSet } from '../core/options.js';
import type { Action, Rules } from '../core/rules.js';
import type { World } from '../core/world.js';

/** Stands on a game's rules for the types that they were defined with. It has no value. */
declare const inferred: unique symbol;

/** What `defineRules` gives. */
export interface GameRules<
  W extends World = World,
  State extends object = object,
  Name extends string = string,
  Played extends Action = Action,
  Attributes extends object = object,
  Settings extends object = object,
> extends Rules<W, State, Name> {
  readonly [inferred]?: [
    world: W,
    state: State,
    Played,
    attributes: Attributes,
    settings: Settings,
  ];
}

export type AnyRules = GameRules;

type Inferred<R extends AnyRules> = NonNullable<R[typeof inferred]>;

export type WorldOf<R extends AnyRules> = Inferred<R>[0];
export type SnapshotOf<R extends AnyRules> = Inferred<R>[1];
export type ActionOf<R extends AnyRules> = Inferred<R>[2] | 'continue';
/** The values that the game's own attributes are read as, before `resolve`. */
export type AttributesOf<R extends AnyRules> = Inferred<R>[3] & Inferred<R>[4];
export type SettingsOf<R extends AnyRules> = Inferred<R>[4];

export type ValuesOf<Set extends OptionSet> = {
  readonly [Name in keyof Set]: Set[Name] extends Option<infer T> ? T : never;
};

/** The values of a set of options, with the `seed` that every game has. */
export type OptionsOf<Set extends OptionSet> = ValuesOf<Set> & { readonly seed: string };

type Camel<Name> = Name extends `${infer Head}-${infer Rest}`
  ? `${Head}${Capitalize<Camel<Rest> & string>}`
  : Name;

/** Values by the names of their properties, in place of their attributes'. */
export type ByProperty<Values> = { readonly [Name in keyof Values as Camel<Name>]: Values[Name] };
