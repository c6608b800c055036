import type { Feature } from '../contracts/feature.js';
import { isFromPage } from '../page/slots.js';

/** Keeps the focus in the frame while its buttons, cards and sheets come and go. */
export const keepFocus: Feature = ({ state, on, host, stage }) => {
  let hadFocus = false;
  let guest: Element | undefined;
  let drawnSheet: string | undefined;

  const active = (): Element | null | undefined => host.shadowRoot?.activeElement;

  /** The page's own markup in a slot, if the focus is within it. */
  const activeGuest = (): Element | undefined =>
    [...host.children].find((child) => child.matches(':focus-within'));

  function focus(selector: string, options?: FocusOptions): void {
    const target = stage.root.querySelector<HTMLElement>(selector) ?? stage.board;
    target.focus({ preventScroll: true, ...options });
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
    // Browsers guess at the ring when a script moves the focus, and show it after a tap.
    for (const type of ['pointerdown', 'keydown', 'keyup'])
      host.addEventListener(type, noteDevice, options);
  });
  on('drawing', () => {
    hadFocus = !!active();
    guest = activeGuest();
  });
  on('drawn', () => {
    if (guest && !guest.assignedSlot) focus('.sheet');
    // The focused button may have gone with its card, or under a sheet.
    if (hadFocus && (active()?.closest('[inert]') ?? !active())) focus('.sheet');
    if (hadFocus && state.sheet && state.sheet !== drawnSheet)
      focus('.sheet textarea, .sheet .cancel');
    drawnSheet = state.sheet;
  });
};
