// What a server renders of a component. `@lit/react` would leave out every property, and the
// element would be another game, with another save, until the page is hydrated.
import { createElement, type ComponentType } from 'react';
import { propertyName } from '../cabinet/attributes.js';
import { asText } from '../core/options.js';

type Props = Readonly<Record<string, unknown>>;

export interface ElementClass {
  readonly prototype: HTMLElement;
  readonly observedAttributes: readonly string[];
}

const asAttribute = (value: unknown): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : asText(value, Infinity);

/** A component that writes an element's properties as its attributes. */
export function markupOf(
  tag: string,
  { prototype, observedAttributes }: ElementClass,
): ComponentType {
  const attributeOf = new Map(observedAttributes.map((name) => [propertyName(name), name]));

  function written([name, value]: [string, unknown]): [string, unknown][] {
    const attribute = attributeOf.get(name);
    if (value == null || typeof value === 'function') return [];
    if (attribute) return [[attribute, asAttribute(value)]];
    if (name === 'children' || name.includes('-')) return [[name, value]];
    // React 18 writes these on a custom element as they stand: `className`, and `hidden="false"`.
    if (name === 'className') return [['class', value]];
    if (name in prototype && name !== 'style') return [];
    return /^(hidden|inert|autofocus)$/.test(name) ? (value ? [[name, '']] : []) : [[name, value]];
  }

  return (props: Props) =>
    createElement(tag, Object.fromEntries(Object.entries(props).flatMap(written)));
}
