import { rules } from './rules/index.js';
import { presentation } from './presentation.js';
import type { GameClass, GameElement } from '../kit/index.js';
import { gridExtras, ownGame, twoPlayers } from '../kit/own-game.js';

export type SnakeGame = GameElement<typeof rules>;
export const SnakeGame: GameClass<typeof rules> = ownGame(rules, presentation, {
  ...gridExtras(),
  own: twoPlayers(),
});

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}

export type { SnakeState } from './rules/index.js';
export * from '../public.js';
