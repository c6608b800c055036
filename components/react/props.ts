// The types of what a component, or a plain tag, takes.
import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { GameEventMap } from '../contracts/events.js';
import type { LitElement } from 'lit';

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** An element's own properties that can be set: not its methods, nor `state` and the like. */
type Settable<E> = {
  [Name in Exclude<keyof E, keyof LitElement>]-?: E[Name] extends (...given: never[]) => unknown
    ? never
    : Same<Pick<E, Name>, Readonly<Pick<E, Name>>> extends true
      ? never
      : Name;
}[Exclude<keyof E, keyof LitElement>];

type Kebab<Name> = Name extends `${infer Head}${infer Rest}`
  ? `${Head extends Lowercase<Head> ? Head : `-${Lowercase<Head>}`}${Kebab<Rest>}`
  : Name;

export type Pascal<Name> = Name extends `${infer Head}-${infer Rest}`
  ? `${Capitalize<Head>}${Pascal<Rest>}`
  : Capitalize<Name & string>;

type Listener<E, Event> = ((event: Event & { readonly currentTarget: E }) => void) | undefined;

/** The events of a game's element, with that game's state. */
export type EventsOf<E> = GameEventMap<
  E extends { readonly state: infer State extends object } ? State : object
>;

type Common<E> = Omit<HTMLAttributes<E>, Settable<E> & string> &
  RefAttributes<E> & { autofocus?: boolean };

export type Props<E, Events> = Common<E> & { [Name in Settable<E>]?: E[Name] } & {
  [Name in keyof Events as `on${Pascal<Name>}`]?: Listener<E, Events[Name]>;
};

export type Component<E, Events> = ForwardRefExoticComponent<Props<E, Events>>;

/** A plain tag takes attributes by their own names, and in React 19 such as `ongame-over`. */
export type TagProps<E, Events> = Common<E> & { class?: string } & {
  [Name in Settable<E> as Kebab<Name>]?: E[Name];
} & {
  [Name in keyof Events & string as `on${Name}`]?: Listener<E, Events[Name]>;
};
