import type { Fact } from '../core/world.js';
import type { Progress, Session, Setup } from './state.js';

/** What the page is told of, as `game-<name>`. */
export type Milestone = 'start' | 'pause' | 'resume' | 'score' | 'win' | 'change' | 'over';

/** What the cabinet tells its listeners, with the arguments that they get. */
export interface CabinetNotices {
  /** The attributes changed. There is no `before` the first time. */
  configured: [before?: Setup];
  /** An attribute or a recording has a problem that it did not have before. */
  problem: [message: string];
  /** The visitor has a new game. If `resumable`, a saved one should take its place. */
  dealt: [resumable: boolean];
  /** A saved game took the place of the visitor's. */
  restored: [];
  /** The visitor's game should be written down now. */
  keep: [];
  /** The browser had no room for what was to be kept. */
  noRoom: [];
  /** A game that was the visitor's to keep is being dropped: given up, or finished elsewhere. */
  abandoned: [givenUp: boolean];
  /** After `keep`: the game has been won or has ended. It was `before` this far, if so. */
  finished: [before: Progress['finish']];
  /** The visitor has been shown a prize that they won, which the page knows by these names. */
  awarded: [names: string[]];
  /** The visitor wants to share the result with this id, or else this link. */
  sharing: [id: string];
  /** The visitor is about to start, move or take help. What may forbid that should be up to date. */
  acting: [];
  /** One of the last few moves or seconds has gone, or of the count before a resume. */
  urged: [];
  /** The count before a game goes on has begun, fallen or stopped. */
  counted: [];
  /** Another game is on the board. */
  switched: [];
  /** The game shown changed: by a step or an input that had these facts, or else by a jump. */
  changed: [facts?: readonly Fact[]];
  /** After `changed`. By then a listener may have put another game on the board. */
  milestone: [name: Milestone, session: Session];
  undone: [];
  /** The visitor tried a move that did nothing. */
  refused: [];
  /** Something changed that is not the game. */
  updated: [];
  /** The visitor wants to play for themselves. */
  takenOver: [byMove: boolean];
  /** Whatever key or stick is held should be forgotten, as its release may never be heard of. */
  released: [];
  /** The time of one step has passed, and the step is about to be taken. */
  beat: [];
  /** A frame of the screen is due, `progress` (0 to 1) of the way to the next beat. */
  frame: [progress: number];
  /** A drag that is not yet a move has come this far, in pixels. */
  dragged: [x: number, y: number];
  /** There is something to tell a screen reader. */
  announced: [text: string];
}

type Arguments<Notices> = Record<keyof Notices, unknown[]>;

export type Notify<Notices extends Arguments<Notices>> = <Name extends keyof Notices>(
  name: Name,
  ...detail: Notices[Name]
) => void;

export type Listen<Notices extends Arguments<Notices>> = <Name extends keyof Notices>(
  name: Name,
  listener: (...detail: Notices[Name]) => void,
) => void;

/** Listeners run at once, in the order in which they were added, and may make requests. */
export function createNotices<Notices extends Arguments<Notices>>(): {
  on: Listen<Notices>;
  notify: Notify<Notices>;
} {
  const listeners: { [Name in keyof Notices]?: ((...detail: Notices[Name]) => void)[] } = {};
  return {
    on: (name, listener) => void (listeners[name] ??= []).push(listener),
    notify: (name, ...detail) => listeners[name]?.forEach((listener) => listener(...detail)),
  };
}
