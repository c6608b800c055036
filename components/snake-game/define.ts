import { defineGame, type GameClass } from '../kit/index.js';
import type { SnakeGame as Element } from './element.js';
import { presentation } from './presentation.js';
import { rules } from './rules/index.js';

export type SnakeGame = Element;
export const SnakeGame: GameClass<typeof rules, Element> = defineGame(rules, presentation);

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}

export type { SnakeState } from './rules/index.js';
export * from '../public.js';
