import { Controller } from './controller.js';

/** The pace at which a bot or a recording plays a turn-based game. */
const TURN_MS = 220;

/** A longer gap between frames is a stall, and the game does not catch up on it. */
const STALL_MS = 200;

/** Steps the game at a fixed rate on any screen, and asks for frames only while it has work. */
export class Clock extends Controller {
  #request = 0;
  /** When the previous frame was, or 0 if the clock was standing still. */
  #last = 0;
  /** How much of the next step's time has passed, from 0 to 1. */
  #progress = 0;
  /** The state that the latest `game-change` carried. */
  #reported?: object;

  get running(): boolean {
    const { session, presence, host } = this.shell;
    return session.ticking && presence.visible && host.isConnected;
  }

  override hostDisconnected(): void {
    cancelAnimationFrame(this.#request);
    this.#request = this.#last = 0;
  }

  reset(): void {
    this.#progress = this.#last = 0;
    // An element's first game is no change, unless a save brought it back.
    if (this.shell.session.phase === 'ready') this.#reported ??= this.shell.session.state;
  }

  /** Asks for a frame if there is a step to take or a change to report. */
  changed(): void {
    if (this.#request || !this.shell.host.isConnected) return;
    if (this.running || this.#reported !== this.shell.session.state) {
      this.#request = requestAnimationFrame(this.#frame);
    }
  }

  readonly #frame = (now: number): void => {
    const { shell } = this;
    const gap = now - (this.#last || now);
    shell.picture.turnsInFrame = 0;
    try {
      this.#advance(gap > STALL_MS ? 16 : gap);
      if (this.running) shell.picture.view?.frame?.(shell.session.realTime ? this.#progress : 1);
      const { state } = shell.session;
      if (this.#reported !== state) {
        this.#reported = state;
        shell.emit('game-change', shell.session);
      }
    } finally {
      this.#last = this.running ? now : 0;
      this.#request = 0;
    }
    this.changed();
  };

  #advance(elapsed: number): void {
    const { shell } = this;
    const { session } = shell;
    let left = elapsed * shell.speed * (session.playback ? shell.viewer.rate : 1);
    while (this.running && shell.session === session) {
      const { rules, world } = session.game;
      const period = session.realTime ? rules.tickTime!(world) : TURN_MS;
      const needed = (1 - this.#progress) * period;
      if (left < needed) {
        this.#progress += left / period;
        return;
      }
      left -= needed;
      this.#progress = 0;
      if (session.playback) shell.viewer.advance();
      else if (session.source === 'bot') shell.bot.play();
      else session.tick();
    }
  }
}
