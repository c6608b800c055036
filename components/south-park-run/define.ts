import { defineGame, type GameClass } from '../kit/index.js';
import type { SouthParkRun as Element } from './element.js';
import { presentation } from './presentation.js';
import { rules } from './rules/index.js';

export type SouthParkRun = Element;
export const SouthParkRun: GameClass<typeof rules, Element> = defineGame(rules, presentation);

declare global {
  interface HTMLElementTagNameMap {
    'south-park-run': SouthParkRun;
  }
}

export type { RunnerState } from './rules/index.js';
export * from '../public.js';
