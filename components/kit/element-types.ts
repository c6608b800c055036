// What is inferred of a game's element from its rules.
import type { LitElement } from 'lit';
import type { CommonSettings } from '../cabinet/attributes.js';
import type { ArcadeElement, Value } from '../element/element.js';
import type {
  ActionOf,
  AnyRules,
  AttributesOf,
  ByProperty,
  SettingsOf,
  SnapshotOf,
  WorldOf,
} from './rule-types.js';

export type ElementOptions<R extends AnyRules> = ByProperty<
  WorldOf<R>['options'] & SettingsOf<R> & CommonSettings
>;

/** A board as an array of rows, each text or an array of cells. */
type Rows = readonly (string | readonly (number | string)[])[];

type Properties<Values> = {
  -readonly [Name in keyof Values]-?: Value<Name extends 'position' ? Rows : Values[Name]>;
};

/** A game's element, with a property for each of its attributes. */
export type GameElement<R extends AnyRules> = ArcadeElement<
  SnapshotOf<R>,
  ActionOf<R>,
  ElementOptions<R>
> &
  Properties<ByProperty<Omit<AttributesOf<R> & CommonSettings, 'seed' | 'autofocus'>>> & {
    seed: Value<number>;
    replay: Value;
  };

/** What `defineGame` gives: the class of the element. */
export interface GameClass<R extends AnyRules> extends Omit<typeof LitElement, 'prototype'> {
  new (): GameElement<R>;
  readonly prototype: GameElement<R>;
  readonly rules: R;
}
