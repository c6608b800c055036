import type { Game } from '../core/game.js';
import type { Run } from '../core/recording.js';
import type { Action, Rules } from '../core/rules.js';
import type { Fact, World } from '../core/world.js';
import type { Milestone } from './notices.js';
import type { ElementState, Session, Source } from './state.js';

export interface Observer {
  changed(facts?: readonly Fact[]): void;
  reached(milestone: Milestone, session: Session): void;
}

/** What the visitor's game and a recording share: starting, pausing and reporting a change. */
export abstract class BaseSession implements Session {
  readonly game: Game;
  phase: 'ready' | 'running' | 'paused' = 'ready';
  assisted = false;
  /** In milliseconds. */
  playTime = 0;
  abstract source: Source;
  readonly #observer: Observer;
  #state?: ElementState;
  #stateOf?: object;

  constructor(observer: Observer, game: Game) {
    this.#observer = observer;
    this.game = game;
  }

  abstract get running(): boolean;

  get rules(): Rules {
    return this.game.rules;
  }

  get world(): World {
    return this.game.world;
  }

  get run(): Run {
    return this.game.run;
  }

  get recording(): string | null {
    return this.game.recording;
  }

  get canUndo(): boolean {
    return this.source !== 'replay' && this.game.canUndo;
  }

  get duration(): number {
    return Math.round(this.timed ? this.world.elapsed : this.playTime) / 1000;
  }

  get status(): ElementState['status'] {
    return this.phase === 'running' ? this.world.status : this.phase;
  }

  get state(): ElementState {
    const { status, game } = this;
    if (this.#stateOf !== game.state || this.#state?.status !== status) {
      this.#state = Object.freeze({ ...(this.#stateOf = game.state), status });
    }
    return this.#state!;
  }

  get realTime(): boolean {
    return !!this.rules.tickTime && !this.game.stepwise;
  }

  get timed(): boolean {
    return !this.rules.tickTime && !!this.game.options.time && this.source !== 'replay';
  }

  get ticking(): boolean {
    return this.running && (this.realTime || this.timed || this.source !== 'player');
  }

  choice(player: number): Action | null {
    return this.game.hint(player);
  }

  start(): void {
    if (this.phase !== 'ready') return;
    this.#enter('running', 'start');
    // A starting position may have no move at all.
    if (this.world.over) this.reach('over');
  }

  pause(): void {
    if (this.running) this.#enter('paused', 'pause');
  }

  resume(): void {
    if (this.phase === 'paused') this.#enter('running', 'resume');
  }

  /** Changes the game, unless `act` returns false, and reports what came of it. */
  protected change(act: () => boolean | void, jump = false): boolean {
    const { score, reachedGoal, over } = this.world;
    if (act() === false) return false;
    const { world } = this;
    // Decided before any listener runs, because a listener may play on.
    const won = world.reachedGoal && !reachedGoal;
    const ended = world.over && !over;
    const scored = world.score !== score;
    const facts = won || ended ? [...world.facts, { type: won ? 'won' : 'lost' }] : world.facts;
    this.#observer.changed(jump ? undefined : facts);
    if (scored) this.reach('score');
    // An undo brings another world, and takes the move's win or ending back with it.
    if (won && this.world === world) this.reach('win');
    if (ended && this.world === world) this.reach('over');
    return true;
  }

  protected reach(milestone: Milestone): void {
    this.#observer.reached(milestone, this);
  }

  #enter(phase: 'running' | 'paused', milestone: Milestone): void {
    this.phase = phase;
    this.#observer.changed([]);
    this.reach(milestone);
  }
}
