import { createComponent } from '@lit/react';
import { isServer } from 'lit';
import * as React from 'react';
import { propertyName } from '../cabinet/attributes.js';
import type { GameEventMap } from '../contracts/events.js';
import { markupOf, type ElementClass } from './markup.js';
import type { Component, EventsOf } from './props.js';

export const GAME_EVENTS = [
  'game-start',
  'game-pause',
  'game-resume',
  'game-score',
  'game-win',
  'game-change',
  'game-over',
  'game-error',
] as const satisfies (keyof GameEventMap)[];

type ClassOf<E> = (new () => E) & ElementClass;

export function component<E extends HTMLElement, Events>(
  tagName: string,
  elementClass: ClassOf<E>,
  names: readonly (keyof Events & string)[],
): Component<E, Events> {
  const events = Object.fromEntries(names.map((name) => [propertyName(`on-${name}`), name]));
  const made = isServer
    ? markupOf(tagName, elementClass)
    : createComponent({
        react: React,
        tagName,
        elementClass,
        events,
        displayName: propertyName(`-${tagName}`),
      });
  return made as unknown as Component<E, Events>;
}

/** The component of a game that was made with the kit, from what `defineGame` returned. */
export const gameComponent = <E extends HTMLElement>(
  game: ClassOf<E> & { readonly rules: { readonly tag: string } },
): Component<E, EventsOf<E>> => component<E, EventsOf<E>>(game.rules.tag, game, GAME_EVENTS);
