import { rules } from './rules/index.js';
import { presentation } from './presentation.js';
import type { GameClass, GameElement } from '../kit/index.js';
import { mouseButton, ownGame } from '../kit/own-game.js';

export type SouthParkRun = GameElement<typeof rules>;
export const SouthParkRun: GameClass<typeof rules> = ownGame(rules, presentation, {
  own: mouseButton,
});

declare global {
  interface HTMLElementTagNameMap {
    'south-park-run': SouthParkRun;
  }
}

export type { RunnerState } from './rules/index.js';
export * from '../public.js';
