import type { Fact } from '../../core/world.js';
import { outcomeOf } from '../frame/message.js';
import { Controller } from './controller.js';

/** Tells a screen reader what just happened. It keeps quiet while the bot or a recording plays. */
export class Announcer extends Controller {
  text = '';
  #status = 'ready';

  get description(): string {
    const { presentation, session } = this.shell;
    return `${presentation.describe(session.game.world, this.shell)} ${this.#score}`;
  }

  announce(text: string): void {
    // A live region stays silent if its text is the same as before.
    this.text = text === this.text ? `${text}\u00a0` : text;
    this.shell.redraw();
  }

  react(facts?: readonly Fact[]): void {
    const { shell } = this;
    const { game, source, status, realTime } = shell.session;
    const before = this.#status;
    this.#status = status;
    if (!facts || source !== 'player') return;
    let text = facts.length ? shell.presentation.announce?.(game.world, facts, shell) : '';
    if (status !== before) {
      if (status === 'paused') text = shell.say('paused');
      else if (status === 'won' || status === 'lost') {
        text = `${outcomeOf(shell).title} · ${this.#score}`;
      } else if (status === 'playing' && !realTime) text ||= this.description;
    }
    if (text) this.announce(text);
  }

  get #score(): string {
    return this.shell.say('scored', { score: this.shell.session.game.world.score });
  }
}
