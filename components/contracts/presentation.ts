import type { CSSResultGroup, TemplateResult } from 'lit';
import type { Settings } from '../cabinet/attributes.js';
import type { Action } from '../core/rules.js';
import type { Fact, World } from '../core/world.js';
import type { Note } from '../page/synthesiser.js';

/** The text for a key in the page's language, with each `{name}` in it filled from `values`. */
export type Say = (key: string, values?: Readonly<Record<string, string | number>>) => string;

/** What the frame lends to a game's presentation. Its values are always current. */
export interface Stage<Own = object, Played = Action> {
  /** The box around everything, on which a view may set custom properties and `data-` of its own. */
  readonly root: HTMLElement;
  /** The board. The view owns its children. */
  readonly board: HTMLElement;
  /** A place in the header, beside the score. The view owns its children. */
  readonly panel: HTMLElement;
  /** A small place under the board, for what a game with no header still has to show. */
  readonly tray: HTMLElement;
  /** The resolved attributes that are not rules, the game's own among them. */
  readonly settings: Readonly<Settings> & Own;
  /** The `speed` attribute as a factor. */
  readonly speed: number;
  /** How long until the next step of a real-time game, in ms; 0 while its clock stands still. */
  readonly stepTime: number;
  /** The visitor asked for reduced motion. */
  readonly calm: boolean;
  /** The game is far from the screen and has no view yet, so nothing costly should be drawn. */
  readonly far: boolean;
  /** The on-screen pad is showing. */
  readonly padded: boolean;
  /** How many gamepads are known to be connected. The first is player 1's. */
  readonly gamepads: number;
  /** The game has been tapped or started, so a finger on it is playing and not scrolling. */
  readonly engaged: boolean;
  /** The bot has the controls, which a finger on the pad takes from it. */
  readonly botPlays: boolean;
  /** The way that the text's language runs. */
  readonly direction: 'ltr' | 'rtl';
  readonly say: Say;
  /** A number as the page's language writes it. */
  readonly number: (value: number) => string;
  /** A copy of a picture that a `face` or `faces` setting names, once it has loaded. */
  picture(address: string): HTMLImageElement | undefined;
  /** Plays an action as the visitor, from inside the element. */
  play(action: Played, player?: number): boolean;
  /** Plays what the game's controls make of a push along a vector. No push is letting go. */
  steer(x: number, y: number, player?: number): boolean;
}

/** Draws a world by hand, so that a step costs no more than what it changed. */
export interface View<W extends World = World> {
  /**
   * Called after each input and each step with its facts, and without facts after a jump:
   * a new game, an undo, a seek, or a change of language or settings, or a picture that has loaded.
   */
  show(world: W, facts?: readonly Fact[]): void;
  /**
   * Real-time games: paints the world last shown, `progress` (0 to 1) of the way there from the
   * step before. Called once a frame while the clock runs, and with 1 after `show` otherwise.
   */
  frame?(progress: number): void;
  /** Follows a drag, in pixels. For a game whose controls are `previewed`. */
  drag?(x: number, y: number): void;
  /** The element left the page. A new view is made if it comes back. */
  dispose?(): void;
}

/** How much each cell of a grid over the board matters to the player, row by row. */
export type Worth = readonly [columns: number, cells: readonly number[]];

export interface Outcome {
  title: string;
  detail?: TemplateResult | string;
}

/** Everything a game gives its element besides its rules. */
export interface Presentation<W extends World = World, S extends Stage = Stage> {
  /** The prefix of the game's text keys. `title`, `rules` and `keys` must exist under it. */
  readonly name: string;
  /** The English text, by key. */
  readonly text: Readonly<Record<string, string>>;
  /** The key to say in place of another, where the page's rules or settings call for other words. */
  reword?(key: string, world: W, stage: S): string;
  /** These come after the frame's. */
  readonly styles?: CSSResultGroup;
  /** The rules for the help, where the usual text would not do. */
  explain?(world: W, stage: S): string | undefined;
  /** Follows the rules and the goal in the help. */
  legend?(world: W, stage: S): TemplateResult | undefined;
  /** What wins, in a sentence for the help. */
  goal?(world: W, stage: S): string;
  /** The same in a word or two, to keep in view: if it was `stated`, or is not the usual one. */
  aim?(world: W, stage: S, stated: boolean): string | false;
  /** The ending as a few lines of emoji, for sharing. */
  sketch?(world: W, stage: S): string;
  /** The board's width over its height. */
  ratio(world: W): number;
  /** What a prize that has to cover some of a small board should leave in view. */
  worthSeeing?(world: W): Worth;
  createView(stage: S): View<W>;
  /** In a game whose controls `pick`: draws one of the grid's cells, in an element that is its own. */
  drawCell?(element: HTMLElement, cell: number, world: W, stage: S): void;
  /** What that cell holds, in a word or two, for a screen reader. */
  nameCell?(cell: number, world: W, stage: S): string;
  /** The view animates each step by itself, so the clock sleeps between them. */
  readonly glides?: boolean;
  /** The sound of a fact. The cabinet adds `won` and `lost` facts, which have usual sounds. */
  sound?(fact: Fact, world: W, stage: S): readonly Note[] | undefined;
  /** The types of fact that a page's `sound-score` is for. By default it is for any rise in the score. */
  readonly scoring?: readonly string[];
  /** The notes of background music that begin at a step. */
  tune?(step: number): readonly Note[] | undefined;
  /** A few words for a screen reader about what just happened, or nothing. */
  announce?(world: W, facts: readonly Fact[], stage: S): string | undefined;
  /** The whole board in words, for a screen reader. */
  describe(world: W, stage: S): string;
  /** The board as rows of cells, for a screen reader to walk through. */
  cells?(world: W, stage: S): string[][] | undefined;
  /** The message for a win or an ending, where the usual one would not do. */
  outcome?(world: W, stage: S): Outcome | undefined;
  /** The score in words, where one number would not do. */
  result?(world: W, stage: S): string | undefined;
  /** Shown with the Start button. */
  intro?(world: W, stage: S): TemplateResult | undefined;
  /** Takes the place of the four direction buttons. */
  pad?(stage: S, world: W): TemplateResult;
}

/** A win that is news, as against the end of a game that was played on after one. */
export const isTriumph = ({ status, playedOn }: World): boolean => status === 'won' && !playedOn;

/** The usual title of a win or an ending. Running out of moves or time has its own. */
export function verdictOf(world: World, { say }: Stage): string {
  const { endedBy = 'page' } = world;
  return say(isTriumph(world) ? 'won' : endedBy === 'page' ? 'lost' : `${endedBy}Up`);
}

export const outcomeOf = (presentation: Presentation, world: World, stage: Stage): Outcome =>
  presentation.outcome?.(world, stage) ?? { title: verdictOf(world, stage) };

export const resultOf = (presentation: Presentation, world: World, stage: Stage): string =>
  presentation.result?.(world, stage) ?? stage.say('scored', { score: world.score });

/**
 * Every animation of a move lasts this long at normal speed, and holds still once it is done.
 * An ending costs the browser several frames, so they share one, and in brisk play it never comes.
 */
export const ANIMATION_MS = 600;
