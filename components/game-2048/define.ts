import { rules } from './rules/index.js';
import { presentation } from './presentation.js';
import type { GameClass, GameElement } from '../kit/index.js';
import { allExtras, ownGame } from '../kit/own-game.js';

export type Game2048 = GameElement<typeof rules>;
export const Game2048: GameClass<typeof rules> = ownGame(rules, presentation, allExtras());

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}

export type { Game2048State } from './rules/index.js';
export * from '../public.js';
