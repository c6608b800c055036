import { define } from '../kit.js';
import { SouthParkRun } from './element.js';

define('south-park-run', SouthParkRun);

declare global {
  interface HTMLElementTagNameMap {
    'south-park-run': SouthParkRun;
  }
}

export { SouthParkRun };
export type { RunnerState } from './rules/index.js';
export * from '../public.js';
