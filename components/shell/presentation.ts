import type { TemplateResult } from 'lit';
import type { Action } from '../action.js';
import type { Rules } from '../core/rules.js';
import type { Fact, World } from '../core/world.js';
import type { Settings } from './attributes.js';

/** The text for a key in the page's language, with each `{name}` in it filled from `values`. */
export type Say = (key: string, values?: Readonly<Record<string, string | number>>) => string;

/** One synthesised sound. Times are in seconds; for noise, the pitch is that of its filter. */
export type Note = readonly [
  hertz: number,
  duration: number,
  delay?: number,
  endHertz?: number,
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise',
  /** Relative to the usual loudness of 1. */
  volume?: number,
];

/** What the shell lends to a game's presentation. Its values are always current. */
export interface Stage {
  /** The board. The view owns its children. */
  readonly board: HTMLElement;
  /** A place in the header, beside the score. The view owns its children. */
  readonly panel: HTMLElement;
  /** The resolved attributes that are not rules, the game's own among them. */
  readonly settings: Settings & Readonly<Record<string, unknown>>;
  /** The `speed` attribute as a factor. */
  readonly speed: number;
  /** The visitor asked for reduced motion. */
  readonly calm: boolean;
  /** The on-screen pad is showing. */
  readonly padded: boolean;
  readonly say: Say;
  /** A number as the page's language writes it. */
  readonly number: (value: number) => string;
  /** Plays an action as the visitor, from inside the element. */
  play(action: Action, player?: number): boolean;
}

/** Draws a world by hand, so that a step costs no more than what it changed. */
export interface View<W extends World = World> {
  /**
   * Called after each input and each step with its facts, and without facts after a jump:
   * a new game, an undo, a seek, or a change of language or settings.
   */
  show(world: W, facts?: readonly Fact[]): void;
  /**
   * Real-time games: paints the world last shown, `progress` (0 to 1) of the way there from the
   * step before. Called once a frame while the clock runs, and with 1 after `show` otherwise.
   */
  frame?(progress: number): void;
  /** Follows a drag, in pixels. A view that has this moves on release, not part-way. */
  drag?(x: number, y: number): void;
  /** The element left the page. A new view is made if it comes back. */
  dispose?(): void;
}

export interface Outcome {
  title: string;
  detail?: TemplateResult | string;
}

/** Everything a game gives the shell besides its styles. */
export interface Presentation<W extends World = World> {
  readonly rules: Rules<W>;
  /** The prefix of the game's text keys. `title`, `rules` and `keys` must exist under it. */
  readonly name: string;
  /** The English text, by key. */
  readonly text: Readonly<Record<string, string>>;
  /** What wins, in a sentence for the help. */
  goal?(world: W, stage: Stage): string;
  /** The board's width over its height. */
  ratio(world: W): number;
  createView(stage: Stage): View<W>;
  /** The sound of a fact. The shell adds `won` and `lost` facts, and has its own sounds for them. */
  sound?(fact: Fact, world: W): readonly Note[] | undefined;
  /** The notes of background music that begin at a step. */
  tune?(step: number): readonly Note[] | undefined;
  /** A few words for a screen reader about what just happened, or nothing. */
  announce?(world: W, facts: readonly Fact[], stage: Stage): string | undefined;
  /** The whole board in words, for a screen reader. */
  describe(world: W, stage: Stage): string;
  /** The board as rows of cells, for a screen reader to walk through. */
  cells?(world: W, stage: Stage): string[][] | undefined;
  /** The message for a win or an ending, where the shell's own would not do. */
  outcome?(world: W, stage: Stage): Outcome | undefined;
  /** Shown with the Start button. */
  intro?(stage: Stage): TemplateResult;
  /** Takes the place of the four direction buttons. */
  pad?(stage: Stage): TemplateResult;
}
