import { LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Action } from '../action.js';
import type { Rules } from '../core/rules.js';
import type { Options } from '../core/world.js';
import { attributeNames, propertyName } from './attributes.js';
import type { ElementState, GameEventMap } from './events.js';
import { frame } from './frame/frame.js';
import type { Presentation } from './presentation.js';
import { Shell } from './shell.js';
import { inTurn } from './slices.js';

/** What a property takes: text as in the attribute, a typed value, or nothing for the default. */
export type Value<Typed = never> = Typed | string | null | undefined;

/** A property for each of a game's attributes. None reflects, so upgrading adds no attribute. */
export function propertiesOf(rules: Rules): PropertyDeclarations {
  const names = attributeNames(rules);
  return Object.fromEntries(names.map((attribute) => [propertyName(attribute), { attribute }]));
}

/** Elements that wait for their first update, in the order in which they joined the page. */
const undrawn = new Set<ArcadeElement>();

/**
 * What the four games' elements share.
 *
 * @fires {CustomEvent<GameDetail>} game-start - A ready game started.
 * @fires {CustomEvent<GameDetail>} game-pause - The game was paused.
 * @fires {CustomEvent<GameDetail>} game-resume - The game went on after a pause or a win.
 * @fires {CustomEvent<GameDetail>} game-score - The score changed.
 * @fires {CustomEvent<GameDetail>} game-win - The goal was reached.
 * @fires {CustomEvent<GameDetail>} game-change - The state changed. At most once a frame.
 * @fires {CustomEvent<GameOverDetail>} game-over - Play can go no further, won or lost.
 * @fires {CustomEvent<GameErrorDetail>} game-error - An attribute or a shared link cannot be used.
 *
 * @csspart frame - The box around everything.
 * @csspart board - The playing field.
 * @csspart score - The score and its label.
 * @csspart best - The best score and its label.
 * @csspart message - The card over the board when the game is ready, paused, won or over.
 * @csspart start - The Start button.
 * @csspart restart - The Restart button.
 * @csspart pause - The Pause button, shown when there is a clock to stop.
 * @csspart undo - The Undo button of the tile games.
 * @csspart hint - The Hint button.
 * @csspart pad - The on-screen controls.
 *
 * @cssprop --arcade-background - The colour of the frame and its messages.
 * @cssprop --arcade-text - The colour of the frame's text and icons.
 * @cssprop --arcade-accent - The colour of the main button and the focus ring.
 * @cssprop --arcade-accent-text - The colour of text on the accent.
 * @cssprop --arcade-board - The colour of a grid game's board.
 * @cssprop [--arcade-radius=18px] - The rounding of the frame. Inner corners follow it.
 * @cssprop [--arcade-font=system-ui] - The font family.
 */
export abstract class ArcadeElement<State extends object = object> extends LitElement {
  /**
   * Any text: the same seed gives the same game everywhere. `daily` stands for the UTC date.
   * @attr seed
   * @default random
   */
  declare seed: Value<number>;

  /**
   * 0.25 to 4, `slow` (0.7), `normal` or `fast` (1.5): the pace of the clock, or in tile games of
   * animation and autoplay. Snake also takes `step`, to move one cell per input.
   * @attr speed
   * @default normal
   */
  declare speed: Value<number>;

  /**
   * `light`, `dark` or `auto`, which goes by the nearest opaque background, then `color-scheme`,
   * then the system.
   * @attr theme
   * @default auto
   */
  declare theme: Value;

  /**
   * A switch: whether sound starts on.
   * @attr sound
   * @default off
   */
  declare sound: Value<boolean>;

  /**
   * Features to leave out, with their buttons, keys and methods: any of
   * `undo hint share scores sound fullscreen`.
   * @attr without
   */
  declare without: Value<readonly string[]>;

  /**
   * A switch for the on-screen direction buttons, or `auto`: on touch screens in real-time games.
   * @attr pad
   * @default auto
   */
  declare pad: Value<boolean>;

  /**
   * A switch: the bot plays until a visitor takes over.
   * @attr autoplay
   * @default off
   */
  declare autoplay: Value<boolean>;

  /**
   * A recording, to show with play, pause and a scrubber.
   * @attr replay
   */
  declare replay: Value;

  /**
   * A switch: keep the game in progress and the best scores in this browser.
   * @attr save
   * @default on
   */
  declare save: Value<boolean>;

  /**
   * Names the save, in place of the page's path with the element's `id` or else its place among
   * identical elements. The tag and the rule attributes always count too.
   * @attr save-key
   */
  declare saveKey: Value;

  /** Scripts that measure a page expect everything in it to have its size by the `load` event. */
  static #drawUnsized(): void {
    if (document.readyState !== 'complete') return;
    for (const each of [...undrawn].filter((game) => !game.offsetHeight)) each.performUpdate();
  }

  readonly #owner: Shell;

  constructor(presentation: Presentation) {
    super();
    this.#owner = new Shell(this, presentation);
  }

  /** The shell with every property applied, so that a script need not wait for an update. */
  get #shell(): Shell {
    // The first update also applies properties that were set before the element was upgraded.
    // Earlier elements of the kind go first, because identical ones claim their saves in order.
    if (!this.#owner.session) {
      for (const each of [...undrawn, this])
        if (each.tagName === this.tagName) each.performUpdate();
    }
    this.#owner.configure();
    return this.#owner;
  }

  /** A read-only snapshot: the same object until the game changes. */
  get state(): ElementState<State> {
    return this.#shell.session.state as ElementState<State>;
  }

  /** The resolved value of every attribute but `replay`, with the seed that is in use. */
  get options(): Options & Readonly<Record<string, unknown>> {
    const { settings, session } = this.#shell;
    const entries = Object.entries(settings).map(([name, value]) => [propertyName(name), value]);
    return Object.freeze({ ...session.game.options, ...Object.fromEntries(entries) });
  }

  /** A message for each value that cannot be used. */
  get errors(): readonly string[] {
    return this.#shell.setup.errors;
  }

  /** The game so far as URL-safe, checksummed text; null once it is past the limit. */
  get recording(): string | null {
    return this.#shell.session.game.recording;
  }

  /** Starts a ready game, or one that is paused. */
  start(): void {
    if (this.#shell.session.status !== 'won') this.#shell.go();
  }

  /** Pauses a game that is being played. */
  pause(): void {
    this.#shell.pause();
  }

  /** Goes on after a pause or a win. */
  resume(): void {
    if (this.#shell.session.phase !== 'ready') this.#shell.go();
  }

  /** Gives up the game, without asking, and makes a new one ready. */
  restart(): void {
    this.#shell.restart();
  }

  /** Plays an action as a key press would, starting a ready game. False if it did nothing. */
  input(action: Action, player: number = 1): boolean {
    this.#shell.presence.steerRemotely();
    return this.#shell.input(action, player);
  }

  /** Takes back a move of a tile game. False if there is none. */
  undo(): boolean {
    return this.#shell.undo();
  }

  /** The bot's choice, which is not played. Asking marks the game as assisted. */
  hint(): Promise<Action | null> {
    return this.#shell.bot.hint();
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#shell.board.focus(options);
  }

  /** @ignore */
  override connectedCallback(): void {
    if (!this.hasUpdated) undrawn.add(this);
    if (document.readyState !== 'complete') {
      document.addEventListener('readystatechange', ArcadeElement.#drawUnsized);
    }
    super.connectedCallback();
  }

  /** Games are first drawn one to a task, so that a page with many is never held up for long. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return this.hasUpdated ? this.performUpdate() : inTurn(() => this.performUpdate());
  }

  protected override willUpdate(): void {
    undrawn.delete(this);
    this.#owner.configure();
  }

  protected override render(): TemplateResult {
    return frame(this.#owner);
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

/** Registers an element, unless another copy of the script already has or there is no page. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!globalThis.customElements || customElements.get(tag)) return;
  // Running the script is enough work for one task.
  inTurn();
  customElements.define(tag, element);
}
