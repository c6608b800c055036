import type { Fact } from '../../core/world.js';
import type { View } from '../presentation.js';
import { Controller } from './controller.js';

/** Keeps a game's view alive while the element is in the page, and shows it the world. */
export class Picture extends Controller {
  view?: View;
  #score = 0;

  hostUpdated(): void {
    const { shell } = this;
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
    const { game, phase } = shell.session;
    const { world } = game;
    const gain = world.score - this.#score;
    this.#score = world.score;
    if (!view) return;
    if (!facts)
      shell.board.parentElement!.style.setProperty(
        '--_ratio',
        `${shell.presentation.ratio(world)}`,
      );
    view.show(world, facts);
    // A pause leaves the picture where it was, part of the way between two steps.
    if (!shell.clock.running && !(facts && phase === 'paused')) view.frame?.(1);
    if (facts && gain > 0 && !game.rules.tickTime && !shell.calm) this.#floatGain(gain);
  }

  #floatGain(gain: number): void {
    const label = this.shell.find('.gain')!;
    label.textContent = `+${this.shell.number(gain)}`;
    for (const earlier of label.getAnimations()) earlier.cancel();
    label.animate({ opacity: [1, 1, 0], transform: ['none', 'translateY(-22px)'] }, 600);
  }
}
