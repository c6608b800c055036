// What every entry that registers an element exports besides it.
export type { Action } from './games.js';
export type { ScoreTerms } from './cabinet/standing.js';
export type { ElementState, Source } from './cabinet/state.js';
export type {
  GameDetail,
  GameErrorDetail,
  GameEventMap,
  GameOverDetail,
  Listing,
  Onward,
} from './contracts/events.js';
export type { GameResult, Stats } from './contracts/results.js';
export { registerText } from './page/language.js';
