import type { Feature } from '../contracts/feature.js';
import { isFromPage } from '../page/slots.js';

/** Long enough for a screen reader to hear of the first of two moves of the focus. */
const DETOUR_MS = 200;

/** Keeps the focus in the frame while its buttons, cards and sheets come and go. */
export const keepFocus: Feature = ({ state, on, host, stage }) => {
  let hadFocus = false;
  let guest: Element | undefined;
  let drawnSheet: string | undefined;
  let destination = '';
  /** A key has reached the game since the focus last moved. */
  let getsKeys = false;

  const heading = (): HTMLElement => stage.root.querySelector('h2')!;
  const active = (): Element | null | undefined => host.shadowRoot?.activeElement;

  /** The page's own markup in a slot, if the focus is within it. */
  const activeGuest = (): Element | undefined =>
    [...host.children].find((child) => child.matches(':focus-within'));

  function focus(selector: string, options?: FocusOptions): void {
    const target = stage.root.querySelector<HTMLElement>(selector) ?? stage.board;
    target.focus({ preventScroll: true, ...options });
  }

  /**
   * Orca passes in silence over a move from something that has just gone, and keeps the arrow keys
   * for itself. It notices the next move, so the focus stops at the heading on its way.
   */
  function refocus(selector: string): void {
    if (stage.root.hasAttribute('data-pointed')) return focus(selector);
    destination = selector;
    heading().tabIndex = -1;
    focus('h2');
    setTimeout(arrive, DETOUR_MS);
  }

  function arrive(): void {
    if (active() === heading()) focus(destination);
    heading().removeAttribute('tabindex');
  }

  /** A reader that has browsed its way to the board keeps the arrow keys too, until Enter takes the detour. */
  function keyDown({ key }: KeyboardEvent): void {
    arrive();
    if (key === 'Enter' && !getsKeys && active() === stage.board)
      setTimeout(() => active() === stage.board && refocus('.sheet'));
    getsKeys = true;
  }

  /** A pack has put this level in the place of the one that had the focus. */
  function focusIn({ relatedTarget }: FocusEvent): void {
    getsKeys = false;
    if ((relatedTarget as HTMLElement | null)?.offsetWidth === 0) refocus('.sheet');
  }

  function mouseDown(event: MouseEvent): void {
    const target = event.composedPath()[0] as Element;
    if (event.button || target.matches('input, .sheet, .sheet *, .own *')) return;
    if (isFromPage(host, event)) return;
    // The board keeps the focus, so that Space or Enter does not press a button again.
    event.preventDefault();
    focus('.sheet', { focusVisible: false });
  }

  /** A page that cancels the pointer's own events leaves no `mousedown`. */
  function takeFocus(event: PointerEvent): void {
    const { type, pointerType, detail } = event;
    const pressed = type === 'click' ? detail : pointerType === 'mouse';
    if (!pressed || active()) return;
    // The page's markup keeps a press that focused a field or selected some words.
    const kept = type !== 'click' || activeGuest() || `${getSelection()}`;
    if (!isFromPage(host, event) || !kept) focus('.sheet', { focusVisible: false });
  }

  /** The key that tabs into the game is heard only as it comes up. Those that play need no ring. */
  function noteDevice({ type, key }: Partial<KeyboardEvent>): void {
    if (type === 'pointerdown' || key === 'Tab') stage.root.toggleAttribute('data-pointed', !key);
  }

  on('mounted', (signal) => {
    const options = { signal, capture: true };
    host.addEventListener('mousedown', mouseDown, options);
    host.addEventListener('pointerdown', takeFocus, options);
    host.addEventListener('click', takeFocus, options);
    host.addEventListener('keydown', keyDown, options);
    stage.root.addEventListener('focusin', focusIn, options);
    // Browsers guess at the ring when a script moves the focus, and show it after a tap.
    for (const type of ['pointerdown', 'keydown', 'keyup'])
      host.addEventListener(type, noteDevice, options);
  });
  on('drawing', () => {
    hadFocus = !!active();
    guest = activeGuest();
  });
  on('drawn', () => {
    if (guest && !guest.assignedSlot) refocus('.sheet');
    // The focused button may have gone with its card, or under a sheet.
    if (hadFocus && (active()?.closest('[inert]') ?? !active())) refocus('.sheet');
    if (hadFocus && state.sheet && state.sheet !== drawnSheet)
      refocus('.sheet textarea, .sheet .cancel');
    drawnSheet = state.sheet;
  });
};
