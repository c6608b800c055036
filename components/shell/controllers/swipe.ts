import Hammer from 'hammerjs';
import { compass } from '../compass.js';
import { Controller } from './controller.js';

/** How far a finger or mouse must go to count as a move, in pixels. */
const SWIPE_PX = 18;

/** Turns swipes and mouse drags on the board into moves: one each, however fast or slow. */
export class Swipe extends Controller {
  #manager?: HammerManager;
  /** The current gesture has made its move, or must not make one. */
  #spent = false;

  hostUpdated(): void {
    const { shell } = this;
    if (this.#manager || !shell.host.isConnected) return;
    // Hammer's Swipe misses slow swipes; Pan sees them all. Our own styles set `touch-action`.
    this.#manager = new Hammer.Manager(shell.board.parentElement!, {
      inputClass: Hammer.PointerEventInput,
      touchAction: 'auto',
      cssProps: {} as CssProps,
      recognizers: [[Hammer.Pan, { direction: Hammer.DIRECTION_ALL, threshold: 4 }]],
    });
    this.#manager.on('hammer.input', ({ isFirst, pointerType, target }) => {
      // Until the game is tapped or started, a finger is scrolling the page.
      const scrolling = pointerType !== 'mouse' && !shell.presence.engaged;
      if (isFirst)
        this.#spent = scrolling || !!shell.session.playback || !!target.closest('button');
    });
    this.#manager.on('pan pancancel', (gesture) => this.#spent || this.#follow(gesture));
    this.onLeave(() => {
      this.#manager?.destroy();
      this.#manager = undefined;
    });
  }

  #follow({ deltaX: x, deltaY: y, isFinal, srcEvent }: HammerInput): void {
    const { shell } = this;
    const { view } = shell.picture;
    const cancelled = srcEvent.type === 'pointercancel';
    if (shell.presentation.rules.actions.includes('stop')) {
      shell.play(isFinal ? 'stop' : compass(x, y, SWIPE_PX));
      return;
    }
    if (view?.drag && !isFinal) {
      if (shell.session.running || shell.session.phase === 'ready') view.drag(x, y);
      return;
    }
    const far = !cancelled && Math.hypot(x, y) >= SWIPE_PX;
    this.#spent = far;
    const moved = far && shell.play(Math.abs(x) > Math.abs(y) ? compass(x, 0) : compass(0, y));
    if (!moved) view?.drag?.(0, 0);
  }
}
