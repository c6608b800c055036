import { Game } from './game.js';
import { stepOf } from './log.js';
import type { Run } from './recording.js';
import { fail } from './text.js';

const altered = (): never => fail('The recording was altered: its moves do not give its result.');

/** Plays a run step by step, checking that every input is legal and the score is true. */
export class Playback {
  readonly run: Run;
  readonly game: Game;

  constructor(run: Run) {
    this.run = run;
    this.game = new Game(run.rules, run.options);
    this.#arrive();
  }

  get finished(): boolean {
    return !this.run.log || this.game.world.step >= this.run.steps;
  }

  advance(): void {
    const { game } = this;
    const { step } = game.world;
    if (game.rules.tickTime) {
      game.input('continue');
      game.tick();
    } else if (this.#next !== undefined) game.playEntry(this.#next);
    if (game.world.step === step) altered();
    this.#arrive();
  }

  /** Goes to a step, yielding on the way so that a page can spread the work over frames. */
  *seek(step: number): Generator<void, void> {
    if (step < this.game.world.step) {
      this.game.rewind(step);
      this.#arrive();
    }
    while (this.game.world.step < step && !this.finished) yield this.advance();
  }

  get #next(): number | undefined {
    return this.run.log?.[this.game.run.log.length];
  }

  /** Plays the inputs that came between this tick and the next, and checks the end of the run. */
  #arrive(): void {
    const { game, run } = this;
    const { world } = game;
    const { facts } = world;
    while (game.rules.tickTime && stepOf(this.#next ?? NaN) === world.step) {
      if (!game.playEntry(this.#next!)) altered();
      facts.push(...world.facts);
    }
    if (run.log && this.finished) {
      if (run.continued) game.input('continue');
      if (run.stopped && !game.stop(run.stopped)) altered();
      if (world.score !== run.score || this.#next !== undefined) altered();
    }
    world.facts = facts;
  }
}

/** The game that a run comes to. Throws if its moves do not give its result. */
export function playedOut(run: Run): Game {
  const playback = new Playback(run);
  while (!playback.finished) playback.advance();
  return playback.game;
}
