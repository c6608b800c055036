import type { LitElement } from 'lit';
import { Game } from '../core/game.js';
import type { Action } from '../action.js';
import type { Fact, Options } from '../core/world.js';
import type { Feature } from './attributes.js';
import { Announcer } from './controllers/announcer.js';
import { BotPlayer } from './controllers/bot.js';
import { Clock } from './controllers/clock.js';
import { Keyboard } from './controllers/keyboard.js';
import { Link } from './controllers/link.js';
import { Picture } from './controllers/picture.js';
import { Presence } from './controllers/presence.js';
import { Scoreboard } from './controllers/scoreboard.js';
import { Sheets } from './controllers/sheets.js';
import { Sound } from './controllers/sound.js';
import { Storage } from './controllers/storage.js';
import { Surroundings } from './controllers/surroundings.js';
import { Swipe } from './controllers/swipe.js';
import { Viewer } from './controllers/viewer.js';
import { dispatch, type GameEventName } from './events.js';
import type { Presentation, Say, Stage } from './presentation.js';
import { withDate, withSeed } from './seed.js';
import { Session, type SessionObserver } from './session.js';
import { Setup } from './setup.js';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The one owner of an element's game. Controllers and buttons ask; this decides. */
export class Shell implements Stage, SessionObserver {
  readonly host: LitElement;
  readonly presentation: Presentation;
  readonly setup: Setup;
  /** Undefined until the first `configure`. */
  session!: Session;
  /** The options of a shared run that the visitor set out to beat. They outrank the attributes. */
  challenge?: Options;
  /** The visitor has played some game in this element. */
  #touched = false;
  #board?: HTMLElement;

  readonly surroundings: Surroundings;
  readonly presence: Presence;
  readonly picture: Picture;
  readonly clock: Clock;
  readonly keyboard: Keyboard;
  readonly sound: Sound;
  readonly announcer: Announcer;
  readonly storage: Storage;
  readonly scoreboard: Scoreboard;
  readonly bot: BotPlayer;
  readonly viewer: Viewer;
  readonly link: Link;
  readonly sheets: Sheets;

  constructor(host: LitElement, presentation: Presentation) {
    this.host = host;
    this.presentation = presentation;
    this.setup = new Setup(host, presentation.rules);
    this.surroundings = new Surroundings(this);
    this.presence = new Presence(this);
    this.picture = new Picture(this);
    this.clock = new Clock(this);
    this.keyboard = new Keyboard(this);
    this.sound = new Sound(this);
    this.announcer = new Announcer(this);
    this.scoreboard = new Scoreboard(this);
    this.storage = new Storage(this);
    this.bot = new BotPlayer(this);
    this.viewer = new Viewer(this);
    this.link = new Link(this);
    this.sheets = new Sheets(this);
    new Swipe(this);
  }

  get board(): HTMLElement {
    return (this.#board ??= this.find('.board')!);
  }

  get panel(): HTMLElement {
    return this.find('.panel')!;
  }

  get settings(): Stage['settings'] {
    return this.setup.current.settings as Stage['settings'];
  }

  get speed(): number {
    return +this.settings.speed || 1;
  }

  get calm(): boolean {
    return this.surroundings.calm;
  }

  get padded(): boolean {
    const { pad } = this.settings;
    const wanted =
      pad === 'auto' ? this.presence.touchScreen && this.presentation.rules.tickTime : pad;
    return !!wanted && !this.session.playback;
  }

  /** A direction from the visitor would be played. */
  get steerable(): boolean {
    const { playback, running, phase } = this.session;
    return !playback && (running || phase === 'ready');
  }

  /** The rule options that name the save and the scores: a random seed is still `random`. */
  get baseOptions(): Options {
    return this.challenge ?? withDate(this.setup.current.options);
  }

  readonly say: Say = (key, values) => this.surroundings.wording.say(key, values);

  readonly number = (value: number): string => this.surroundings.wording.number(value);

  find(selector: string): HTMLElement | null {
    return this.host.renderRoot.querySelector(selector);
  }

  has(feature: Feature): boolean {
    return !this.settings.without.includes(feature);
  }

  redraw(): void {
    this.host.requestUpdate();
  }

  /** Applies whatever attributes and properties have changed. */
  configure(): void {
    const { setup } = this;
    const { current: before, given } = setup;
    if (!setup.read()) return;
    const { options, settings } = setup.current;
    const changed = (name: keyof typeof settings): boolean =>
      before?.settings[name] !== settings[name];
    const newRules = !before || !same(withDate(before.options), withDate(options));
    const newSlot = changed('save') || changed('save-key');

    if (changed('sound')) this.sound.on = settings.sound;
    if (changed('autoplay')) this.bot.wanted = settings.autoplay;
    if (newRules) this.challenge = undefined;
    // A page that sets its attributes late, as frameworks do, still gets its save back.
    if (newRules || (newSlot && this.storage.untouched)) this.newGame(!newRules || !this.#touched);
    else if (newSlot) {
      this.storage.flush();
      this.storage.claimSlot();
      // Playing on under another name would overwrite the game that is saved there.
      if (changed('save-key') && this.storage.hasSave) this.newGame(true);
    }
    if (given.replay !== setup.given.replay) this.viewer.open(setup.given.replay);

    this.session.setSpeed(settings.speed);
    const yieldsToSave = this.storage.waiting && !this.session.playback;
    if (changed('autoplay') && before && !yieldsToSave) this.bot.switchOver();
    this.changed();
  }

  /** Replaces the visitor's game: with their saved one, if `resume` and there is one. */
  newGame(resume: boolean): void {
    const { rules } = this.presentation;
    const session = new Session(this, new Game(rules, withSeed(this.baseOptions)));
    const own = this.storage.adopt(session, resume);
    if (this.session?.playback) this.viewer.shelved = own;
    else this.show(own);
  }

  show(session: Session): void {
    this.session = session;
    session.setSpeed(this.settings.speed);
    this.sheets.close();
    this.clock.reset();
    this.changed();
  }

  restart(): void {
    if (this.session.playback) return void this.viewer.seek(0);
    this.storage.abandon();
    this.newGame(false);
  }

  /** Starts a ready game, or resumes a paused or won one. */
  go(): void {
    const { session } = this;
    this.sheets.close();
    if (session.playback?.finished) this.viewer.seek(0);
    if (session.phase === 'ready') session.start();
    else session.resume();
  }

  pause(): void {
    this.keyboard.release();
    this.session.pause();
  }

  /** Plays an action for the visitor, who takes over from the bot. */
  input(action: Action, player = 1): boolean {
    if (this.presentation.rules.actions.includes(action)) this.bot.yieldControls();
    return this.session.input(action, player);
  }

  play(action: Action, player = 1): boolean {
    this.presence.remote = false;
    this.presence.engaged = true;
    return !this.sheets.current && this.input(action, player);
  }

  undo(): boolean {
    if (!this.has('undo') || !this.session.game.canUndo) return false;
    this.bot.yieldControls();
    const undone = this.session.undo();
    if (undone) this.announcer.announce(`${this.say('undone')} ${this.announcer.description}`);
    return undone;
  }

  changed(facts?: readonly Fact[]): void {
    const { session } = this;
    this.#touched ||= session.played;
    this.picture.show(facts);
    this.storage.changed();
    this.bot.dropStaleHint();
    this.clock.changed();
    if (facts) this.sound.react(facts);
    this.announcer.react(facts);
    // A tick changes only the board, which draws itself. Whatever else it changes has an event.
    if (!facts || !session.realTime || session.playback) this.redraw();
  }

  emit(name: GameEventName, session: Session): void {
    const { game, state, source, assisted } = session;
    if (name === 'game-start' && source === 'player') this.presence.engaged = true;
    if (name !== 'game-change') this.redraw();
    const ending = name === 'game-over' && { recording: game.recording, assisted };
    dispatch(this.host, name, { game: game.rules.tag, state, source, ...ending });
  }
}
