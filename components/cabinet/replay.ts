import { Playback } from '../core/playback.js';
import type { Run } from '../core/recording.js';
import { BaseSession, type Observer } from './session.js';
import type { ReplaySession } from './state.js';

/** A recording on the board. It takes no input, and throws at a move that is not true. */
export class Replay extends BaseSession implements ReplaySession {
  readonly source = 'replay';
  readonly playback: Playback;
  rate = 1;
  target?: number;

  constructor(observer: Observer, run: Run) {
    const playback = new Playback(run);
    super(observer, playback.game);
    this.playback = playback;
  }

  get whole(): Run {
    return this.playback.run;
  }

  get finished(): boolean {
    return this.playback.finished;
  }

  get running(): boolean {
    return this.phase === 'running' && !this.finished;
  }

  tick(): void {
    if (this.target === undefined) this.change(() => this.playback.advance());
  }
}
