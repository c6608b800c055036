import Hammer from 'hammerjs';
import { compass } from '../compass.js';
import { Controller } from './controller.js';

/** How far a finger or mouse must go to count as a move, in pixels. */
const SWIPE_PX = 18;

const POINTER_EVENTS = 'pointerdown pointermove pointerup pointercancel';

/** Hammer would listen on the window, and so run for every mouse move anywhere on the page. */
class BoardInput extends (Hammer.PointerEventInput as unknown as new () => { init(): void }) {
  override init(): void {
    Object.assign(this, { evEl: POINTER_EVENTS, evWin: '' });
    super.init();
  }
}

/** Turns swipes and mouse drags on the board into moves: one each, however fast or slow. */
export class Swipe extends Controller {
  #manager?: HammerManager;
  /** The current gesture is the game's, not the page's. */
  #ours = false;
  /** The current gesture has made its move. */
  #spent = false;

  hostUpdated(): void {
    const { shell } = this;
    if (this.#manager || !shell.host.isConnected) return;
    const stage = shell.board.parentElement!;
    // Hammer's Swipe misses slow swipes; Pan sees them all. Our own styles set `touch-action`.
    this.#manager = new Hammer.Manager(stage, {
      inputClass: BoardInput as unknown as HammerInput,
      recognizers: [[Hammer.Pan, { threshold: 4, pointers: 0 }]],
    });
    this.#manager.on('hammer.input', ({ isFirst, srcEvent }) => {
      if (isFirst) this.#begin(srcEvent as PointerEvent);
    });
    this.#manager.on('pan', (gesture) => this.#ours && !this.#spent && this.#follow(gesture));
    // A slide deck or a carousel around the game must not turn with a move.
    this.listen(stage, `${POINTER_EVENTS} touchstart touchmove touchend`, (event: PointerEvent) => {
      const hovering = event.type === 'pointermove' && !event.buttons;
      if (this.#ours && !hovering) event.stopPropagation();
    });
    this.onLeave(() => {
      this.#manager?.destroy();
      this.#manager = undefined;
    });
  }

  #begin({ pointerType, pointerId, target, isTrusted }: PointerEvent): void {
    const { presence, board, steerable } = this.shell;
    // Until the game is tapped or started, a finger is scrolling the page.
    const playing = steerable && (pointerType === 'mouse' || presence.engaged);
    this.#ours = playing && !(target as Element).closest('button');
    this.#spent = false;
    // A drag may end outside the board, or outlast the tile that it began on.
    if (this.#ours && isTrusted) board.setPointerCapture(pointerId);
  }

  #follow({ deltaX: x, deltaY: y, isFinal, srcEvent }: HammerInput): void {
    const { shell } = this;
    const { view } = shell.picture;
    if (shell.presentation.rules.actions.includes('stop')) {
      shell.play(isFinal ? 'stop' : compass(x, y, SWIPE_PX));
    } else if (view?.drag && !isFinal) {
      view.drag(x, y);
    } else {
      const far = srcEvent.type !== 'pointercancel' && Math.hypot(x, y) >= SWIPE_PX;
      this.#spent = far;
      const moved = far && shell.play(Math.abs(x) > Math.abs(y) ? compass(x, 0) : compass(0, y));
      if (!moved) view?.drag?.(0, 0);
    }
  }
}
