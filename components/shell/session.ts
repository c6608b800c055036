import type { Game } from '../core/game.js';
import type { Playback } from '../core/playback.js';
import type { Action } from '../action.js';
import type { Fact } from '../core/world.js';
import type { ElementState, GameEventName, Source } from './events.js';

export interface SessionObserver {
  /** The game changed: by a step or input that had these facts, or by a jump. */
  changed(facts?: readonly Fact[]): void;
  emit(name: GameEventName, session: Session): void;
}

/** One game as an element runs it: started or paused, by whom, and with what help. */
export class Session {
  readonly game: Game;
  /** Set when the game is a recording that is being watched. */
  readonly playback?: Playback;
  phase: 'ready' | 'running' | 'paused' = 'ready';
  source: Source;
  /** Undo, a hint or the bot was used. */
  assisted = false;
  /** The visitor has played it on this page, so it may be stored. */
  played = false;
  readonly #observer: SessionObserver;
  #state?: ElementState;
  #stateOf?: object;

  constructor(observer: SessionObserver, game: Game, playback?: Playback) {
    this.#observer = observer;
    this.game = game;
    this.playback = playback;
    this.source = playback ? 'replay' : 'player';
  }

  get status(): ElementState['status'] {
    return this.phase === 'running' ? this.game.world.status : this.phase;
  }

  get state(): ElementState {
    const { status, game } = this;
    if (this.#stateOf !== game.state || this.#state?.status !== status) {
      this.#state = Object.freeze({ ...(this.#stateOf = game.state), status });
    }
    return this.#state!;
  }

  /** The game moves on by the clock, not by input. */
  get realTime(): boolean {
    return !!this.game.rules.tickTime && !this.game.stepwise;
  }

  /** Started, and neither paused, ended nor waiting for `continue`. */
  get running(): boolean {
    if (!this.playback) return this.status === 'playing';
    return this.phase === 'running' && !this.playback.finished;
  }

  /** Something happens without input, so there is something to pause. */
  get ticking(): boolean {
    return this.running && (this.realTime || this.source !== 'player');
  }

  /** Two players cannot take turns, and a shared run may bring two to any element. */
  setSpeed(speed: number | 'step'): void {
    this.game.stepwise = speed === 'step' && !this.playback && this.game.options.players !== 2;
  }

  start(): void {
    if (this.phase !== 'ready') return;
    this.#enter('running', 'game-start');
    // A starting position may have no move at all.
    if (this.game.world.over) this.#observer.emit('game-over', this);
  }

  pause(): void {
    if (this.running) this.#enter('paused', 'game-pause');
  }

  resume(): void {
    if (this.phase === 'paused') this.#enter('running', 'game-resume');
    else this.input('continue');
  }

  input(action: Action, player = 1): boolean {
    if (this.playback) return false;
    if (this.game.rules.actions.includes(action)) this.start();
    const acted = this.phase === 'running' && this.change(() => this.game.input(action, player));
    if (acted && action === 'continue') this.#observer.emit('game-resume', this);
    return acted;
  }

  tick(): void {
    this.change(() => (this.playback ? this.playback.advance() : this.game.tick()));
  }

  undo(): boolean {
    if (this.playback || !this.game.canUndo) return false;
    this.assisted = true;
    return this.change(() => this.game.undo(), true);
  }

  /** Changes the game, unless `act` returns false, and reports what came of it. */
  change(act: () => boolean | void, jump = false): boolean {
    const { score, reachedGoal, over } = this.game.world;
    if (act() === false) return false;
    const { world } = this.game;
    this.played ||= this.source === 'player';
    // Decided before any listener runs, because a listener may play on.
    const won = world.reachedGoal && !reachedGoal;
    const ended = world.over && !over;
    const scored = world.score !== score;
    const facts = won || ended ? [...world.facts, { type: won ? 'won' : 'lost' }] : world.facts;
    this.#observer.changed(jump ? undefined : facts);
    if (scored) this.#observer.emit('game-score', this);
    if (won) this.#observer.emit('game-win', this);
    if (ended) this.#observer.emit('game-over', this);
    return true;
  }

  #enter(phase: 'running' | 'paused', event: GameEventName): void {
    this.phase = phase;
    this.#observer.changed([]);
    this.#observer.emit(event, this);
  }
}
