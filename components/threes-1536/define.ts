import { rules } from './rules/index.js';
import { presentation } from './presentation.js';
import type { GameClass, GameElement } from '../kit/index.js';
import { allExtras, ownGame } from '../kit/own-game.js';

export type Threes1536 = GameElement<typeof rules>;
export const Threes1536: GameClass<typeof rules> = ownGame(rules, presentation, allExtras());

declare global {
  interface HTMLElementTagNameMap {
    'threes-1536': Threes1536;
  }
}

export type { ThreesState } from './rules/index.js';
export * from '../public.js';
