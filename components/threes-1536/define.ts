import { define } from '../kit.js';
import { Threes1536 } from './element.js';

define('threes-1536', Threes1536);

declare global {
  interface HTMLElementTagNameMap {
    'threes-1536': Threes1536;
  }
}

export { Threes1536 };
export type { ThreesState } from './rules/index.js';
export * from '../public.js';
