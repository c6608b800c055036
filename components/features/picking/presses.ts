import { onAbort } from '../../page/shared.js';

/** Sooner than a phone's own menu comes. */
const LONG_PRESS_MS = 380;

/** A finger that goes this far is not pressing. */
const SLIP_PX = 10;

export interface Presses {
  /** A press has begun. True if that is all of it, as it is against the clock. */
  land(target: EventTarget | null, mayBeHeld: boolean): boolean;
  click(target: EventTarget | null): void;
  /** A long press, or else a right click. False if it means nothing to the game. */
  alternate(target: EventTarget | null, held: boolean): boolean;
}

/** Makes one call of each press, whichever of `click` and `contextmenu` the browser adds to it. */
export function followPresses(area: HTMLElement, presses: Presses, signal: AbortSignal): void {
  /** The finger or pen that is down. */
  let finger: PointerEvent | undefined;
  /** The latest press has had its effect. */
  let spent = false;
  let timer = 0;

  function lift(): void {
    clearTimeout(timer);
    finger = undefined;
  }

  function land(event: PointerEvent): void {
    lift();
    const isMouse = event.pointerType === 'mouse';
    spent = !event.button && !event.ctrlKey && presses.land(event.target, !isMouse);
    if (spent || isMouse || !event.isPrimary || event.button) return;
    const { target } = (finger = event);
    timer = setTimeout(() => (spent = presses.alternate(target, true)), LONG_PRESS_MS);
  }

  function slip({ x, y }: PointerEvent): void {
    if (finger && Math.hypot(x - finger.x, y - finger.y) > SLIP_PX) clearTimeout(timer);
  }

  function menu(event: MouseEvent): void {
    clearTimeout(timer);
    const taken = (spent && !!finger) || presses.alternate(event.target, !!finger);
    // Safari also makes a click of Ctrl and the left button. The right button makes none.
    spent = taken && (!!finger || event.ctrlKey);
    if (!taken) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const options = { signal, capture: true };
  area.addEventListener('pointerdown', land, options);
  area.addEventListener('pointermove', slip, options);
  area.addEventListener('pointerup', lift, options);
  area.addEventListener('pointercancel', lift, options);
  area.addEventListener('contextmenu', menu, options);
  // A key's click has no `detail`, and belongs to no press.
  area.addEventListener(
    'click',
    ({ target, detail }) => (spent && detail) || presses.click(target),
    options,
  );
  onAbort(signal, lift);
}
