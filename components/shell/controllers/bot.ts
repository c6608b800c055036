import type { Action } from '../../action.js';
import type { Session } from '../session.js';
import { inSlices } from '../slices.js';
import { Controller } from './controller.js';

/** How long a hint stays up in a real-time game, in game time. */
const HINT_MS = 700;

/** Asks the game's bot, for hints and for autoplay. */
export class BotPlayer extends Controller {
  /** `autoplay` is on and no visitor has taken over. */
  wanted = false;
  /** The hint on the board, and the steps for which it holds. */
  shown?: { action: Action; session: Session; from: number; until: number };
  /** A bot has one memory, so its searches take turns. */
  #searches: Promise<unknown> = Promise.resolve();
  #thinking = false;

  /** A fresh game under `autoplay` starts by itself. A saved one is the visitor's and waits. */
  hostUpdated(): void {
    if (this.wanted && this.shell.session.phase === 'ready' && this.shell.host.isConnected) {
      this.switchOver();
    }
  }

  /** Hands the current game to the bot or back, as `wanted` says. */
  switchOver(): void {
    const { shell } = this;
    const { session } = shell;
    if (!this.wanted) {
      if (session.source !== 'bot') return;
      if (session.realTime) shell.pause();
      this.yieldControls();
    } else if (!shell.calm && !session.game.world.over && !session.playback?.finished) {
      if (!session.playback) session.source = 'bot';
      session.assisted = true;
      shell.go();
    }
  }

  yieldControls(): void {
    const { session } = this.shell;
    if (session.playback) return;
    this.wanted = false;
    if (session.source === 'bot') this.shell.redraw();
    session.source = 'player';
  }

  /** One beat of autoplay. A real-time bot answers at once; a turn may take a few slices. */
  async play(): Promise<void> {
    const { session } = this.shell;
    const { game } = session;
    if (session.realTime) {
      for (let player = 1; player <= (game.options.players ?? 1); player++) {
        const action = game.hint(player) as Action | null;
        if (action) session.input(action, player);
      }
      session.tick();
    } else if (!this.#thinking) {
      this.#thinking = true;
      const { state } = session;
      const action = await this.#search(session);
      this.#thinking = false;
      const stale = this.shell.session.state !== state || session.source !== 'bot';
      if (action && !stale) session.input(action);
    }
    if (session.status !== 'won') return;
    // A `game-win` listener may just have turned autoplay off.
    this.shell.configure();
    if (session.source === 'bot') session.resume();
  }

  async hint(): Promise<Action | null> {
    const { shell } = this;
    const { session } = shell;
    if (!shell.has('hint') || session.game.world.over) return null;
    session.assisted = true;
    shell.storage.changed();
    shell.redraw();
    return this.#search(session);
  }

  async showHint(): Promise<void> {
    const { shell } = this;
    const { session } = shell;
    const { rules, world } = session.game;
    const from = world.step;
    if (world.status !== 'playing') return;
    const action = (await this.hint()) ?? 'stop';
    const until = from + (session.realTime ? HINT_MS / rules.tickTime!(world) : 0);
    this.shown = { action, session, from, until };
    this.dropStaleHint();
    const words = action.split('-').map((word) => shell.say(word));
    if (this.shown) shell.announcer.announce(shell.say('hinted', { action: words.join(', ') }));
  }

  dropStaleHint(): void {
    const { shown, shell } = this;
    const { step, status } = shell.session.game.world;
    const holds = shown?.session === shell.session && step >= shown.from && step <= shown.until;
    if (!shown || (holds && status === 'playing')) return;
    this.shown = undefined;
    shell.redraw();
  }

  #search(session: Session): Promise<Action | null> {
    const search = async (): Promise<Action | null> =>
      ((await inSlices(session.game.think(), () => this.shell.session === session)) as Action) ??
      null;
    return (this.#searches = this.#searches.then(search, search));
  }
}
