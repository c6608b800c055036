import type { CommonState } from '../core/rules.js';
import type { Status } from '../core/world.js';

/** Who is at the controls. */
export type Source = 'player' | 'bot' | 'replay';

/** A game's state as an element gives it: the status may also be `ready` or `paused`. */
export type ElementState<State extends object = object> = Readonly<
  Omit<CommonState, 'status'> & { status: Status | 'ready' | 'paused' } & State
>;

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
  'game-win': CustomEvent<GameDetail<State>>;
  'game-change': CustomEvent<GameDetail<State>>;
  'game-over': CustomEvent<GameOverDetail<State>>;
  'game-error': CustomEvent<GameErrorDetail>;
}

export type GameEventName = keyof GameEventMap;

declare global {
  // The events bubble, so any element, the document and the window can listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

export function dispatch(host: HTMLElement, name: GameEventName, detail: object): void {
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
