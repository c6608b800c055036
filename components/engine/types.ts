// The types of what the engine takes and gives.
import type { CommonState } from '../core/rules.js';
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

export type StateOf<T extends AnyGame> = CommonState & SnapshotOf<RulesOf<T>>;

/** What a game and a claim about one share. */
interface Dealt<T extends AnyGame> {
  /** The tag of the game's element. */
  readonly game: T extends Tag ? T : string;
  /** The resolved rule options, with the seed that is in use. */
  readonly options: ByProperty<WorldOf<RulesOf<T>>['options']>;
}

/** A game with no page around it. */
export interface EngineGame<T extends AnyGame = Tag> extends Dealt<T> {
  /** A read-only snapshot: the same object until the game changes. */
  readonly state: Readonly<StateOf<T>>;
  /** The game so far as URL-safe text, or null once it is past the limits. */
  readonly recording: string | null;
  /** The text key of the reason why the latest input did nothing, if the rules gave one. */
  readonly reason: string | null;
  /** Plays an action. False if it did nothing. */
  input(action: ActionOf<RulesOf<T>>, player?: number): boolean;
  /** Advances a real-time game. Tile games ignore it. */
  tick(steps?: number): void;
  /** The bot's choice, which is not played. */
  hint(player?: number): ActionOf<RulesOf<T>> | null;
  /** Takes back a move of a tile game. */
  undo(): boolean;
  /** Ends the game now. */
  end(): void;
}

/** What a recording says about itself. Only `replay` shows whether it is true. */
export interface Claim<T extends AnyGame = Tag> extends Dealt<T> {
  readonly steps: number;
  readonly score: number;
  /** It has no moves, so it cannot be replayed. */
  readonly summary: boolean;
}
