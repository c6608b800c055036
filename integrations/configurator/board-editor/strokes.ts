// Turns a mouse, a pen or a finger into strokes, and leaves an upright swipe to scroll the page.
import { line, type Point } from './board.js';

/** A finger that rests this long is drawing, whichever way it goes next. */
const HOLD_MS = 300;
const SLOP_PX = 8;

export interface Surface {
  /** The cell under a pointer, which may be off the board. */
  cellAt(event: PointerEvent): Point;
  draw(cells: Point[], erases: boolean): void;
  /** The stroke is over. It is not `kept` if it turned out to be a scroll. */
  lift(kept: boolean): void;
}

interface Stroke {
  down: PointerEvent;
  last: Point;
  draws: boolean;
  timer?: number;
}

export class Strokes {
  readonly #surface: Surface;
  #stroke?: Stroke;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** Only a listener that is not passive can keep a held finger from scrolling. */
  readonly touchMove = {
    passive: false,
    handleEvent: (event: Event): void => {
      if (this.#stroke?.draws && event.cancelable) event.preventDefault();
    },
  };

  readonly down = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button === 1) return;
    this.#end(false);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const last = this.#surface.cellAt(event);
    const stroke: Stroke = (this.#stroke = { down: event, last, draws: false });
    if (event.pointerType === 'mouse') this.#drawTo(stroke, last);
    else stroke.timer = setTimeout(() => this.#drawTo(stroke, last), HOLD_MS);
  };

  readonly move = (event: PointerEvent): void => {
    const stroke = this.#strokeOf(event);
    if (!stroke) return;
    const across = Math.abs(event.clientX - stroke.down.clientX);
    const upright = Math.abs(event.clientY - stroke.down.clientY);
    if (stroke.draws || across > Math.max(SLOP_PX, upright))
      this.#drawTo(stroke, this.#surface.cellAt(event));
  };

  readonly up = (event: PointerEvent): void => {
    const stroke = this.#strokeOf(event);
    if (!stroke) return;
    this.#drawTo(stroke, stroke.last);
    this.#end(true);
  };

  readonly cancel = (event: PointerEvent): void => {
    if (this.#strokeOf(event)) this.#end(false);
  };

  #strokeOf({ pointerId }: PointerEvent): Stroke | undefined {
    return this.#stroke?.down.pointerId === pointerId ? this.#stroke : undefined;
  }

  #drawTo(stroke: Stroke, cell: Point): void {
    clearTimeout(stroke.timer);
    this.#surface.draw(line(stroke.last, cell), stroke.down.button !== 0);
    Object.assign(stroke, { last: cell, draws: true });
  }

  #end(kept: boolean): void {
    if (!this.#stroke) return;
    clearTimeout(this.#stroke.timer);
    this.#stroke = undefined;
    this.#surface.lift(kept);
  }
}
