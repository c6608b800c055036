import { defineGame, type GameClass } from '../kit/index.js';
import type { Game2048 as Element } from './element.js';
import { presentation } from './presentation.js';
import { rules } from './rules/index.js';

export type Game2048 = Element;
export const Game2048: GameClass<typeof rules, Element> = defineGame(rules, presentation);

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}

export type { Game2048State } from './rules/index.js';
export * from '../public.js';
