// The types of what the engine takes and gives.
import type { Action } from '../action.js';
import type { CommonState } from '../core/rules.js';
import type { Options } from '../core/world.js';
import type { GAMES } from '../games.js';
import type { ActionOf, AnyRules, ByProperty, SnapshotOf, WorldOf } from '../kit/rule-types.js';

export type Tag = keyof typeof GAMES;

/** One of ours by its tag, or what the kit's `defineRules` or `defineGame` returned. */
export type AnyGame = Tag | AnyRules | { readonly rules: AnyRules };

type RulesOf<T extends AnyGame> = T extends Tag
  ? (typeof GAMES)[T]
  : T extends { readonly rules: infer R extends AnyRules }
    ? R
    : Extract<T, AnyRules>;

export type StateOf<T extends Tag> = CommonState & SnapshotOf<(typeof GAMES)[T]>;

type OptionsOf<T extends AnyGame> = ByProperty<WorldOf<RulesOf<T>>['options']>;

/** The first release let a program read any name from `options`. */
type AnyOptions = Options & Readonly<Record<string, unknown>>;

/** A game with no page around it. */
export interface Playing<Name, Resolved, State, Played> {
  /** The tag of the game's element. */
  readonly game: Name;
  /** The resolved rule options, with the seed that is in use. */
  readonly options: Resolved;
  /** A read-only snapshot: the same object until the game changes. */
  readonly state: Readonly<State>;
  /** The game so far as URL-safe text, or null once it is past the limits. */
  readonly recording: string | null;
  /** Plays an action. False if it did nothing. */
  input(action: Played, player?: number): boolean;
  /** Advances a real-time game. Tile games ignore it. */
  tick(steps?: number): void;
  /** The bot's choice, which is not played. */
  hint(player?: number): Played | null;
  /** Takes back a move of a tile game. */
  undo(): boolean;
  /** Ends the game now. */
  end(): void;
}

export interface EngineGame<T extends Tag = Tag> extends Playing<
  T,
  ByProperty<WorldOf<(typeof GAMES)[T]>['options']> & AnyOptions,
  StateOf<T>,
  Action
> {
  readonly game: T;
}

export type KitGame<T extends AnyGame> = Playing<
  string,
  OptionsOf<T>,
  CommonState & SnapshotOf<RulesOf<T>>,
  ActionOf<RulesOf<T>>
>;

/** What a recording says about itself. Only `replay` shows whether it is true. */
export interface Claim<Name = Tag, Resolved = AnyOptions> {
  readonly game: Name;
  readonly options: Resolved;
  readonly steps: number;
  readonly score: number;
  /** It has no moves, so it cannot be replayed. */
  readonly summary: boolean;
}

export type KitClaim<T extends AnyGame> = Claim<string, OptionsOf<T>>;
