import type { Fact } from '../../core/world.js';
import { ANIMATION_MS } from '../dom.js';
import type { View } from '../presentation.js';
import { Controller } from './controller.js';

/** Only a script moves more often than this, and animating each of its moves would be slow. */
const TURNS_A_FRAME = 4;

/** Keeps a game's view alive while the element is in the page, and shows it the world. */
export class Picture extends Controller {
  view?: View;
  /** Turns played since the latest frame. */
  turnsInFrame = 0;
  /** The view has missed a turn, and jumps to the present at the next update. */
  #behind = false;
  #score = 0;
  #floating?: Animation;

  hostUpdated(): void {
    const { shell } = this;
    if (this.#behind) this.show();
    if (this.view || !shell.host.isConnected) return;
    this.view = shell.presentation.createView(shell);
    this.show();
    this.onLeave(() => {
      this.view?.dispose?.();
      this.view = undefined;
      shell.board.replaceChildren();
      shell.panel.replaceChildren();
    });
  }

  show(facts?: readonly Fact[]): void {
    const { view, shell } = this;
    const { game, phase, realTime } = shell.session;
    const { world } = game;
    const gain = world.score - this.#score;
    this.#score = world.score;
    const hurried = !realTime && !!facts?.length && ++this.turnsInFrame > TURNS_A_FRAME;
    this.#behind = !!facts && (hurried || this.#behind);
    if (!view || this.#behind) return;
    if (!facts) {
      const { style } = shell.board.parentElement!;
      style.setProperty('--_ratio', `${shell.presentation.ratio(world)}`);
    }
    view.show(world, facts);
    // A pause leaves the picture where it was, part of the way between two steps.
    if (!shell.clock.running && !(facts && phase === 'paused')) view.frame?.(1);
    if (facts && gain > 0 && !game.rules.tickTime && !shell.calm) this.#floatGain(gain);
  }

  #floatGain(gain: number): void {
    const label = this.shell.find('.gain')!;
    label.textContent = `+${this.shell.number(gain)}`;
    this.#floating?.cancel();
    this.#floating = label.animate(
      { opacity: [1, 1, 0], transform: ['none', 'translateY(-22px)'] },
      ANIMATION_MS / this.shell.speed,
    );
  }
}
