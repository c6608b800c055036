import { define } from '../kit.js';
import { Game2048 } from './element.js';

define('game-2048', Game2048);

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}

export { Game2048 };
export type { Game2048State } from './rules/index.js';
export * from '../public.js';
