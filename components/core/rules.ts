import type { Controls } from './controls.js';
import type { Given, OptionSet, Refuse } from './options.js';
import type { EndedBy, Status, World } from './world.js';

/** One of a game's actions by name, with its argument if it carries one, or `continue`. */
export type Action = string | readonly [name: string, argument: number];

/** What the state of every game holds. */
export interface CommonState {
  status: Status;
  /** Play can go no further. */
  over: boolean;
  score: number;
  /** Moves or ticks so far. */
  step: number;
  /** Null with no `moves` limit. */
  movesLeft: number | null;
  /** In whole seconds. Null with no `time` limit. */
  timeLeft: number | null;
  endedBy: EndedBy | null;
}

/** Declared as a method so that the rules of any game can stand for plain `Rules`. */
export type System<W extends World> = { run(world: W): void }['run'];

export type ValueCount<O> = { count(options: O): number }['count'];

/** What a player can know: the world without its random state, and with an empty seed. */
export type Visible<W extends World> = Omit<W, 'random'>;

/** A search that yields often enough to be run in short slices, and returns its choice. */
export type Thought<Chosen = Action> = Generator<void, Chosen | null>;

/**
 * Chooses an action for a player (1 or 2), or null to do nothing. It changes nothing, and
 * copies what it needs before it first yields, because play may go on meanwhile.
 */
export type Bot<W extends World, Chosen = Action> = {
  think(world: Visible<W>, player: number): Thought<Chosen>;
}['think'];

/** The small object by which a game plugs into the core. */
export interface Rules<
  W extends World = World,
  State extends object = object,
  Name extends string = string,
> {
  readonly tag: string;
  /** Recordings name it. Any change to how a game unfolds needs a new one. */
  readonly version: number;
  /** The rules of each older version, under which its recordings replay and its saves play on. */
  readonly earlier?: readonly Rules<W, State>[];
  /** The rule attributes, `seed` among them. */
  readonly options: OptionSet;
  /** The game's own attributes that do not affect the rules. */
  readonly settings?: OptionSet;
  /** Settles the options that depend on each other. */
  resolve?(options: Given<W['options']>, refuse: Refuse, stepwise: boolean): W['options'];
  /** Without `continue`. Recordings depend on their order. */
  readonly actions: readonly Name[];
  /** For each action that carries an argument, such as a cell: how many values it has, from 0. */
  readonly argumentValues?: { readonly [Action in Name]?: ValueCount<W['options']> };
  readonly controls: Controls<Name>;
  /** Actions that take a step, but are not moves. */
  readonly uncounted?: readonly Name[];
  /** False forbids taking a move back. */
  readonly undo?: boolean;
  /** The cells that `controls.pick` picks from, which are numbered row by row. */
  grid?(options: W['options']): readonly [columns: number, rows: number];
  /** Milliseconds until the next step. A game without it takes one step per input. */
  tickTime?(world: W): number;
  /** The action that means "go on". A real-time game that has one offers `speed="step"`. */
  heading?(world: W): Name;
  /** What a new world holds besides its entities. */
  resources?(options: W['options']): W['resources'];
  /** Makes the first entities. */
  setup?(world: W): void;
  /**
   * Adds to a saved world what an older release did not put there. It sees every save of this
   * version. Any field or resource that is still missing afterwards is as in a new game.
   */
  upgrade?(world: W): void;
  /** Whether a saved world makes sense, beyond having fields of the right types. It may throw. */
  isSound?(world: W): boolean;
  /** Notes a player's intent for the systems. If it would do nothing: false, and no change. */
  act(world: W, action: Name, player: number, argument: number): boolean;
  /** Run in order on every step. */
  readonly systems: readonly System<W>[];
  /** The game's part of the public state. It shares nothing mutable with the world. */
  snapshot(world: W): State;
  /** Without it there are no hints and no autoplay. */
  createBot?(): Bot<W>;
  /** After this many steps without scoring, the bot is going round in circles. */
  patience?(world: W): number;
}
