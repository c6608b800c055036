import { define } from '../kit.js';
import { SnakeGame } from './element.js';

define('snake-game', SnakeGame);

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}

export { SnakeGame };
export type { SnakeState } from './rules/index.js';
export * from '../public.js';
