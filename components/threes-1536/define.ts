import { defineGame, type GameClass } from '../kit/index.js';
import type { Threes1536 as Element } from './element.js';
import { presentation } from './presentation.js';
import { rules } from './rules/index.js';

export type Threes1536 = Element;
export const Threes1536: GameClass<typeof rules, Element> = defineGame(rules, presentation);

declare global {
  interface HTMLElementTagNameMap {
    'threes-1536': Threes1536;
  }
}

export type { ThreesState } from './rules/index.js';
export * from '../public.js';
