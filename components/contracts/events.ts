import type { ElementState, Source } from '../cabinet/state.js';

export interface GameDetail<State extends object = object> {
  /** The element's tag. */
  game: string;
  state: ElementState<State>;
  source: Source;
}

export interface GameOverDetail<State extends object = object> extends GameDetail<State> {
  recording: string | null;
  /** The game used undo, a hint or the bot. */
  assisted: boolean;
  /** False for the bot's game, a recording, Practice, a late game, or a shared run with other options. */
  counts: boolean;
  /** Seconds of play, without pauses. */
  duration: number;
}

/** Where a win leads: the main button of its card. */
export interface Onward {
  label: string;
  go(): void;
}

/** A game's leaderboard, to which the card of a win or an ending leads. */
export interface Listing {
  label: string;
  /** What became of the visitor's score. It takes the label's place for a game that counts. */
  news?: string;
  go(): void;
}

/** What a pack tells a level that has a `date`. */
export interface Season {
  /** For a level that names none. */
  series: string;
  /** Those of its levels, earliest first. The days between them break no streak. */
  dates: readonly string[];
}

export interface GameErrorDetail {
  game: string;
  message: string;
}

export interface GameEventMap<State extends object = object> {
  'game-start': CustomEvent<GameDetail<State>>;
  'game-pause': CustomEvent<GameDetail<State>>;
  'game-resume': CustomEvent<GameDetail<State>>;
  'game-score': CustomEvent<GameDetail<State>>;
  'game-win': CustomEvent<GameOverDetail<State>>;
  'game-change': CustomEvent<GameDetail<State>>;
  'game-over': CustomEvent<GameOverDetail<State>>;
  'game-error': CustomEvent<GameErrorDetail>;
}

declare global {
  // The events bubble, so any element, the document and the window can listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
