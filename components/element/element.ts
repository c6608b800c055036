import { LitElement, type CSSResultGroup, type CSSResultOrNative, type TemplateResult } from 'lit';
import { byProperty } from '../cabinet/attributes.js';
import { timezone, today } from '../cabinet/calendar.js';
import { date, type Schedule } from '../cabinet/schedule.js';
import { scoreTerms, type ScoreTerms } from '../cabinet/standing.js';
import type { ElementState } from '../cabinet/state.js';
import { publicResults, statsOf } from '../contracts/earnings.js';
import type { GameEventMap, Listing, Onward, Season } from '../contracts/events.js';
import type { Context, Feature } from '../contracts/feature.js';
import type { Presentation } from '../contracts/presentation.js';
import type { GameResult, Stats } from '../contracts/results.js';
import { readOptions } from '../core/options.js';
import type { Action as AnyAction, Rules } from '../core/rules.js';
import type { Options } from '../core/world.js';
import { fitToBox } from '../frame/fit.js';
import { keepFocus } from '../frame/focus.js';
import { drawFrame } from '../frame/frame.js';
import { fitTitle } from '../frame/header.js';
import { showSlots } from '../frame/slots.js';
import type { Store } from '../page/storage/keys.js';
import { nameOfRules } from '../page/storage/names.js';
import { storeWithRoom } from '../page/storage/room.js';
import { drawInTurn, drawKindOf, joinQueue, leaveQueue } from './first-draw.js';
import { Machine } from './machine.js';
import { asAdopted } from './styles.js';

/** What a property takes: text as in the attribute, a typed value, or nothing for the default. */
export type Value<Typed = never> = Typed | string | null | undefined;

/** The frame's own, which cannot be left out. */
const FRAME_FEATURES = [showSlots, keepFocus, fitTitle, fitToBox];

/**
 * What every game's element has. `defineElement` adds a property for each attribute.
 *
 * @fires {CustomEvent<GameDetail>} game-start - A ready game started.
 * @fires {CustomEvent<GameDetail>} game-pause - The game was paused.
 * @fires {CustomEvent<GameDetail>} game-resume - The game went on after a pause or a win.
 * @fires {CustomEvent<GameDetail>} game-score - The score changed.
 * @fires {CustomEvent<GameOverDetail>} game-win - The goal was reached.
 * @fires {CustomEvent<GameDetail>} game-change - The state changed. At most once a frame.
 * @fires {CustomEvent<GameOverDetail>} game-over - Play can go no further, won or lost.
 * @fires {CustomEvent<GameErrorDetail>} game-error - An attribute or a shared link cannot be used.
 *
 * @slot heading - In place of the title.
 * @slot start - On the card of a game that is ready.
 * @slot won - A prize, on the card of a win that the visitor made under the element's own rules.
 * @slot lost - On the card of a game that the visitor lost.
 * @slot closed - On the card of a game that has yet to open.
 * @slot help - In place of the rules in the help.
 *
 * @csspart frame - The box around everything.
 * @csspart header - The row of the title and the scores.
 * @csspart toolbar - The row of buttons.
 * @csspart board - The playing field.
 * @csspart score - The score and its label.
 * @csspart best - The best score and its label.
 * @csspart goal - The goal, when the page set one.
 * @csspart limit - What is left of the moves, and of the time.
 * @csspart date - The date of a daily game.
 * @csspart target - The score to beat, in a challenge.
 * @csspart assisted - The mark of a game in play that has had help.
 * @csspart message - The card of a game that is ready, paused, won or over.
 * @csspart start - The Start button.
 * @csspart restart - The Restart button.
 * @csspart pause - The Pause button, shown when there is a clock to stop.
 * @csspart undo - The Undo button of the tile games.
 * @csspart hint - The Hint button.
 * @csspart prize - The button that shows an earned prize again.
 * @csspart listing - The button on the end card that leads to the leaderboard.
 * @csspart pad - The on-screen controls.
 */
export abstract class ArcadeElement<
  State extends object = object,
  Action extends AnyAction = AnyAction,
  Resolved extends object = Options & Readonly<Record<string, unknown>>,
> extends LitElement {
  /** `{ label, go }`: the main button on the card of a win that counts. A pack of levels sets it. */
  declare onward: Onward | undefined;

  /** `{ label, news, go }`: the button that leads from the end card to a leaderboard, which sets it. */
  declare listing: Listing | undefined;

  /** `{ series, dates }`: the days that have a puzzle. A pack of dated levels sets it. */
  declare season: Season | undefined;

  /** For a pack, which deals no game to ask: a `date` as it is read, and today's in a `timezone`. */
  static dayOf(given: { date?: unknown; timezone?: unknown }): [date: string, today: string] {
    const read = readOptions<Schedule>({ date, timezone }, given, []);
    return [read.date, today(read.timezone)];
  }

  /** For a pack and a leaderboard, whose entries the games' make room for. */
  static readonly store: Store = storeWithRoom;

  /** @ignore */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    return super.finalizeStyles(styles).map(asAdopted);
  }

  readonly #build: () => Machine;
  #built?: Machine;
  /** A pack may hold a year of days, so each waits to be dealt until something is asked of it. */
  #waits = false;

  constructor(rules: Rules, presentation: Presentation, features: readonly Feature[]) {
    super();
    this.#build = () =>
      new Machine(this, rules, presentation, [...FRAME_FEATURES, ...features], () =>
        this.performUpdate(),
      );
  }

  get #machine(): Machine {
    return (this.#built ??= this.#build());
  }

  /** With every property applied, so that a script need not wait for an update. */
  get #cabinet(): Context {
    const { hasGame, context } = this.#machine;
    if (!hasGame) {
      drawKindOf(this);
      // The first update also applies properties that were set before the element was upgraded.
      this.performUpdate();
    }
    context.ask.configure();
    return context;
  }

  /** A read-only snapshot: the same object until the game changes. */
  get state(): ElementState<State> {
    return this.#cabinet.state.shown.state as ElementState<State>;
  }

  /**
   * The resolved value of every attribute but `replay`, with the seed that is in use.
   * @type {object}
   */
  get options(): Resolved {
    const { settings, shown } = this.#cabinet.state;
    return byProperty({ ...shown.world.options, ...settings }) as Resolved;
  }

  /** Names the game and its rule attributes, as its scores are kept. The seed is as it was set. */
  get rulesName(): string {
    return nameOfRules(this.#cabinet.state);
  }

  /**
   * What the visitor's score counts under, by attribute name: the rule attributes with the seed as
   * it was set, `attempts`, `timezone`, and the slowest `speed` that the game has been played at.
   */
  get terms(): ScoreTerms {
    return scoreTerms(this.#cabinet.state);
  }

  /**
   * Read-only `{ played, won, best, streak, longestStreak }` for these rules or this series.
   * A streak is consecutive days with a finished daily game.
   */
  get stats(): Stats {
    return statsOf(this.#cabinet);
  }

  /**
   * Read-only, newest first: the visitor's kept [results](#results) for these rules or this series.
   */
  get results(): readonly GameResult[] {
    return publicResults(this.#cabinet);
  }

  /** The game on the board has been won, and that `counts` as in `game-win`. */
  get prized(): boolean {
    return this.#cabinet.state.prized;
  }

  /** A share link's run is on the board, to watch or to beat. */
  get linked(): boolean {
    const { linked, toBeat, given } = this.#cabinet.state;
    return linked || (toBeat !== undefined && !given.replay);
  }

  /** A message for each value that cannot be used. */
  get errors(): readonly string[] {
    return this.#cabinet.state.errors;
  }

  /** The game so far as URL-safe, checksummed text; null once it is past the limit. */
  get recording(): string | null {
    return this.#cabinet.state.shown.recording;
  }

  /** Starts a ready game, or one that is paused. */
  start(): void {
    if (this.state.status !== 'won') this.#cabinet.ask.go();
  }

  /** Pauses a game that is being played. */
  pause(): void {
    this.#cabinet.ask.pause();
  }

  /** Goes on after a pause or a win. */
  resume(): void {
    if (this.state.status !== 'ready') this.#cabinet.ask.go();
  }

  /** Ends the game now, with `game-over` and a recording that replays to that ending. */
  end(): void {
    this.#cabinet.ask.end();
  }

  /** Gives up the game, without asking, and makes a new one ready. A last attempt ends instead. */
  restart(): void {
    this.#cabinet.ask.restart();
  }

  /** Plays an action as a key press would, starting a ready game. False if it did nothing. */
  input(action: Action, player: number = 1): boolean {
    return this.#cabinet.ask.playRemotely(action, player);
  }

  /** Takes back a move of a tile game. False if there is none. */
  undo(): boolean {
    return this.#cabinet.ask.undo();
  }

  /** The bot's choice, which is not played. Asking marks the game as assisted. */
  hint(): Promise<Action | null> {
    return this.#cabinet.ask.hint() as Promise<Action | null>;
  }

  /** Shows a recording as a share link does. The visitor's game waits until it is closed. */
  watch(recording: string): void {
    this.#cabinet.ask.watch(recording, true);
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#cabinet.stage.board.focus(options);
  }

  /** @ignore */
  override connectedCallback(): void {
    const waited = this.#waits;
    this.#waits =
      !this.hasUpdated && !!(this as Partial<Schedule>).date && !!this.closest('arcade-levels');
    if (!this.hasUpdated && !this.#waits) joinQueue(this, () => this.performUpdate());
    if (this.#waits) this.enableUpdating(true);
    else super.connectedCallback();
    if (waited && !this.#waits) this.performUpdate();
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    if (this.hasUpdated || !this.#waits) return drawInTurn(this) ?? this.performUpdate();
  }

  protected override willUpdate(): void {
    leaveQueue(this);
    this.#built ??= this.#build();
  }

  protected override render(): TemplateResult {
    return drawFrame(this.#machine.context);
  }

  /** @ignore */
  declare addEventListener: Listening<State> & HTMLElement['addEventListener'];
}

/** Gives a listener on an element the state of that element's game. */
type Listening<State extends object> = <Name extends keyof GameEventMap>(
  name: Name,
  listener: (event: GameEventMap<State>[Name]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;
