export type { Action } from '../core/rules.js';
export type {
  ElementState,
  GameDetail,
  GameErrorDetail,
  GameEventMap,
  GameOverDetail,
  Source,
} from './events.js';
export { registerText } from './language.js';
