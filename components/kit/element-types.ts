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

type Properties<Values> = { -readonly [Name in keyof Values]-?: Value<Values[Name]> };

/** A game's element, with a property for each of its attributes. */
export type GameElement<R extends AnyRules> = ArcadeElement<
  SnapshotOf<R>,
  ActionOf<R>,
  ElementOptions<R>
> &
  Properties<ByProperty<Omit<AttributesOf<R>, 'seed'>>>;

/** What `defineGame` gives: the class of the element. */
export interface GameClass<R extends AnyRules, Element = GameElement<R>> extends Omit<
  typeof LitElement,
  'prototype'
> {
  new (): Element;
  readonly prototype: Element;
  readonly rules: R;
}
