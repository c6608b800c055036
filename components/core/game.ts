import { Codebook, partsOf } from './codebook.js';
import { applyLimits, movesLeft, timeLeft } from './limits.js';
import { codeOf, playerOf, toEntry, type Entry } from './log.js';
import { seedRandom } from './random.js';
import { encode, type Run, type Stop } from './recording.js';
import type { Action, Bot, CommonState, Rules, Thought } from './rules.js';
import { end, type World } from './world.js';

/** The world as JSON at some step, from which undo and seeking run forward again. */
interface Checkpoint {
  step: number;
  logLength: number;
  world: string;
}

/** Going back further than these reach still works, by running from the start. */
const MAX_CHECKPOINTS = 64;

/** Running this many moves again takes too little time to notice. */
const QUICK_MOVES = 500;

/** So many moves can be taken back quickly while the checkpoints before them are made. */
const UNDO_MARGIN = 64;

function freeze<T>(value: T): T {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  for (const key of Object.keys(value!)) freeze(value![key as keyof T]);
  return Object.freeze(value);
}

/** Runs any rules: it owns the world, the log of inputs and undo. */
export class Game<W extends World = World, State extends object = object> {
  readonly rules: Rules<W, State>;
  readonly options: W['options'];
  /** Makes a real-time game that has a heading take one step per input. */
  stepwise = false;
  world: W;
  readonly #codebook: Codebook;
  #log: Entry[] = [];
  /** False for a game resumed from a save that was already past the recording's limits. */
  #logIsWhole = true;
  #checkpoints: Checkpoint[] = [];
  #state?: Readonly<CommonState & State>;
  #bot?: Bot<W>;

  constructor(rules: Rules<W, State>, options: W['options']) {
    this.rules = rules;
    this.options = freeze(options);
    this.#codebook = new Codebook(rules, options);
    const world: World = {
      options,
      entities: [],
      nextId: 1,
      resources: rules.resources?.(options) ?? {},
      random: seedRandom(options.seed),
      facts: [],
      step: 0,
      score: 0,
      status: 'playing',
      over: false,
      reachedGoal: false,
      elapsed: 0,
    };
    this.world = world as W;
    rules.setup?.(this.world);
    this.#addCheckpoint();
  }

  /** A read-only snapshot: the same object until the game changes. */
  get state(): Readonly<CommonState & State> {
    const { status, over, score, step, endedBy = null } = this.world;
    return (this.#state ??= freeze({
      status,
      over,
      score,
      step,
      movesLeft: movesLeft(this.world),
      timeLeft: timeLeft(this.world),
      endedBy,
      ...this.rules.snapshot(this.world),
    }));
  }

  /** The game so far as URL-safe text, or null once it is past the limits. */
  get recording(): string | null {
    return this.#logIsWhole ? encode(this.run) : null;
  }

  get run(): Run & { log: readonly Entry[] } {
    const { rules, options, world } = this;
    const continued = world.reachedGoal && world.status === 'playing';
    const { step: steps, score } = world;
    return { rules, options, steps, score, continued, stopped: this.#stopped, log: this.#log };
  }

  /** An ending that the game's inputs do not account for. */
  get #stopped(): Stop | undefined {
    const { endedBy } = this.world;
    return endedBy === 'page' || (endedBy === 'time' && !this.rules.tickTime) ? endedBy : undefined;
  }

  get canUndo(): boolean {
    return !this.rules.tickTime && this.#log.length > 0 && !this.#stopped;
  }

  /** Whether this is one of the game's own actions, whatever it would do just now. */
  knows(action: Action): boolean {
    return this.#codebook.codeOf(action) !== undefined;
  }

  /** Plays an action. False if it did nothing, and then nothing is recorded. */
  input(action: Action, player = 1): boolean {
    const { rules, world } = this;
    world.facts = [];
    if (world.over || (player !== 1 && player !== this.options.players)) return false;
    if (world.status === 'won') {
      if (action !== 'continue') return false;
      world.status = 'playing';
    } else {
      const code = this.#codebook.codeOf(action);
      if (code === undefined) return false;
      const [name, argument = 0] = partsOf(action);
      if (rules.act(world, name, player, argument))
        this.#log.push(toEntry(world.step, code, player));
      else if (!this.stepwise || action !== rules.heading?.(world)) return false;
      if (this.stepwise || !rules.tickTime) this.#advance();
    }
    this.#state = undefined;
    return true;
  }

  /** Advances a real-time game, stopping early at a win or an ending. */
  tick(steps = 1): void {
    for (; steps >= 1 && this.rules.tickTime && this.world.status === 'playing'; steps--) {
      this.world.facts = [];
      this.#advance();
    }
  }

  /** Ends the game from outside. False if it is over already. */
  stop(by: Stop): boolean {
    const { world } = this;
    if (world.over) return false;
    world.facts = [];
    if (by === 'time') world.elapsed = this.options.time! * 1000;
    end(world, by);
    this.#state = undefined;
    return true;
  }

  /** Uses up some of a turn-based game's time, which only a caller with a clock can tell. */
  spend(milliseconds: number): void {
    this.world.facts = [];
    this.world.elapsed += milliseconds;
    this.#state = undefined;
    if (timeLeft(this.world) === 0) this.stop('time');
  }

  /** Takes back a move of a turn-based game, with the chance that it used but not the time. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const { elapsed } = this.world;
    for (const entry of this.rewind(this.world.step - 1).slice(0, -1)) this.playEntry(entry);
    // Having made a later move, the player had already chosen to go on from any win.
    this.input('continue');
    Object.assign(this.world, { facts: [], elapsed });
    return true;
  }

  /** A world from a little earlier, for a save, if running from the start to undo would be slow. */
  get recentWorld(): W | undefined {
    const { step, world } = this.#undoBase;
    return this.canUndo && this.#logIsWhole && step > QUICK_MOVES ? JSON.parse(world) : undefined;
  }

  /** If undo is about to need a long run, makes the checkpoints that spare it, yielding on the way. */
  *prepareUndo(): Generator<void, void> {
    const base = this.#undoBase;
    if (!this.canUndo || this.world.step - base.step <= QUICK_MOVES) return;
    const log = [...this.#log];
    const copy = new Game(this.rules, this.options);
    copy.restore(JSON.parse(base.world), log.slice(0, base.logLength));
    for (const entry of log.slice(base.logLength)) yield void copy.playEntry(entry);
    // Moves may have been taken back meanwhile.
    const parted = log.findIndex((entry, index) => entry !== this.#log[index]) >>> 0;
    const made = copy.#checkpoints.slice(2).filter(({ logLength }) => logLength <= parted);
    this.#checkpoints = [...this.#checkpoints, ...made].sort((a, b) => a.step - b.step);
  }

  /** The bot's choice, which is not played. */
  hint(player = 1): Action | null {
    const thought = this.think(player);
    for (;;) {
      const { done, value } = thought.next();
      if (done) return value;
    }
  }

  /** `hint` as a search that the caller runs in slices. */
  *think(player = 1): Thought {
    const { status, over } = this.world;
    if (status !== 'playing') return over ? null : 'continue';
    const visible = { ...this.world, random: [], options: { ...this.options, seed: '' } };
    this.#bot ??= this.rules.createBot?.();
    return this.#bot ? yield* this.#bot(visible, player) : null;
  }

  /** Plays a logged input. A log that goes on after a win implies `continue`. */
  playEntry(entry: Entry): boolean {
    this.input('continue');
    return this.input(this.#codebook.actionOf(codeOf(entry))!, playerOf(entry));
  }

  /** Returns to the latest checkpoint at or before `step`, and gives the inputs taken back. */
  rewind(step: number): Entry[] {
    this.#checkpoints = this.#checkpoints.filter((point, index) => !index || point.step <= step);
    const { world, logLength } = this.#checkpoints.at(-1)!;
    this.#setWorld(JSON.parse(world));
    return this.#log.splice(logLength);
  }

  /** Jumps to a saved world without running the inputs that led to it. */
  restore(world: W, log: readonly Entry[] | null): void {
    this.#setWorld(world);
    this.#log = [...(log ?? [])];
    this.#logIsWhole = !!log;
    if (!log) this.#checkpoints = [];
    this.#addCheckpoint();
  }

  get #undoBase(): Checkpoint {
    const before = this.world.step - UNDO_MARGIN;
    return this.#checkpoints.findLast(({ step }, index) => !index || step <= before)!;
  }

  #setWorld(world: W): void {
    this.world = { ...world, options: this.options, facts: [] };
    this.#state = undefined;
  }

  #advance(): void {
    const { rules, world } = this;
    // The nudge keeps a half from rounding either way by an engine's last digit.
    if (this.options.time) world.elapsed += Math.round((rules.tickTime?.(world) ?? 0) + 1e-6);
    world.step++;
    for (const system of rules.systems) system(world);
    applyLimits(world);
    this.#state = undefined;
    if (world.step % (rules.tickTime ? 2048 : 64) === 0) this.#addCheckpoint();
  }

  #addCheckpoint(): void {
    const world = JSON.stringify(this.world);
    const count = this.#checkpoints.push({
      step: this.world.step,
      logLength: this.#log.length,
      world,
    });
    if (count > MAX_CHECKPOINTS) this.#checkpoints.splice(1, 1);
  }
}
