import { describeProblem } from '../../core/options.js';
import { Playback } from '../../core/playback.js';
import { decode } from '../../core/recording.js';
import { tidy } from '../../core/text.js';
import { Session } from '../session.js';
import { inSlices } from '../slices.js';
import { Controller } from './controller.js';

const RATES = [1, 2, 4, 8, 0.5];

/** Shows a recording in place of the visitor's game, which waits untouched. */
export class Viewer extends Controller {
  /** The visitor's own game while a recording is showing. */
  shelved?: Session;
  /** The recording came from the page's address, so the visitor can close it. */
  linked = false;
  rate = 1;
  /** Where the scrubber is while a seek is still on its way there. */
  target?: number;

  /** Shows a recording, or with none goes back to the visitor's game. */
  open(recording?: unknown, linked = false): void {
    const { shell } = this;
    this.linked = linked;
    shell.setup.setRecordingProblem();
    if (recording == null || (typeof recording === 'string' && !tidy(recording)))
      return this.#leave();
    try {
      const run = decode(recording, [shell.presentation.rules]);
      const playback = new Playback(run);
      if (!shell.session.playback) {
        if (shell.session.ticking) shell.pause();
        this.shelved = shell.session;
      }
      this.rate = 1;
      this.target = undefined;
      shell.show(new Session(shell, playback.game, playback));
      // A second copy runs ahead, so that a false score is refused before anyone has watched it.
      this.#work(new Playback(run).seek(run.steps), () => true, recording);
    } catch (error) {
      this.#refuse(error, recording);
    }
  }

  /** Starts the visitor's own game on the recording's seed and options. */
  beat(): void {
    const { shell } = this;
    shell.challenge = shell.session.game.options;
    shell.bot.wanted = this.linked = false;
    shell.newGame(true);
    this.#leave();
    shell.go();
  }

  advance(): void {
    if (this.target !== undefined) return;
    const { session } = this.shell;
    try {
      session.tick();
    } catch (error) {
      this.#refuse(error);
    }
  }

  async seek(step: number): Promise<void> {
    const { shell } = this;
    const { session } = shell;
    const playback = session.playback!;
    const search = playback.seek((this.target = step));
    if (step && session.phase === 'ready') session.phase = 'paused';
    shell.redraw();
    await this.#work(search, () => this.target === step);
    if (this.target !== step || shell.session !== session) return;
    this.target = undefined;
    shell.changed();
  }

  /** Moves by one turn, or by a hundredth of a real-time game. */
  nudge(direction: number): void {
    const { playback, game, realTime } = this.shell.session;
    const { steps } = playback!.run;
    const step = game.world.step + direction * (realTime ? Math.ceil(steps / 100) : 1);
    if (direction) this.seek(Math.max(0, Math.min(steps, step)));
  }

  changeRate(): void {
    this.rate = RATES[(RATES.indexOf(this.rate) + 1) % RATES.length];
    this.shell.redraw();
  }

  async #work(steps: Generator<void>, wanted: () => boolean, recording?: unknown): Promise<void> {
    const { session } = this.shell;
    const showing = (): boolean => this.shell.session === session;
    await inSlices(steps, () => showing() && wanted()).catch(
      (error) => showing() && this.#refuse(error, recording),
    );
  }

  #refuse(error: unknown, recording = this.shell.setup.given.replay): void {
    const { message } = error as Error;
    this.shell.setup.setRecordingProblem(
      this.linked
        ? { name: 'replay', message: `The link cannot be opened. ${message}` }
        : describeProblem('replay', recording, message),
    );
    this.#leave();
  }

  #leave(): void {
    const { shelved } = this;
    this.shelved = undefined;
    if (shelved) this.shell.show(shelved);
    this.shell.redraw();
  }
}
