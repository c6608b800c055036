export type { Action } from '../action.js';
export type {
  ElementState,
  GameDetail,
  GameErrorDetail,
  GameEventMap,
  GameOverDetail,
  Source,
} from './events.js';
export { registerText } from './language.js';
