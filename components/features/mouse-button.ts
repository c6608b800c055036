import type { Feature } from '../contracts/feature.js';
import { isFromPage } from '../page/slots.js';

/** A press that goes this many pixels is a drag, which steers. */
const DRAG_PX = 18;

/** The button is still being hammered for so long after a game ends. */
const HAMMERING_MS = 1000;

/** Plays a game's own button with a click on the board, or with the right button even in a drag. */
export const mouseButton: Feature = ({ state, ask, on, host, stage }) => {
  const action = state.rules.controls.buttons?.[0];
  if (!action) return;
  /** The left button's press, while it may yet be a click. */
  let click: PointerEvent | undefined;
  /** The right button's latest press was the game's, and its menu is still to come. */
  let menuIsDue = false;
  let hammeredUntil = 0;

  const playing = (): boolean =>
    state.shown.running && state.shown.source === 'player' && host.matches(':focus-within');

  function pressRight(event: PointerEvent): void {
    const plays = playing() && !isFromPage(host, event);
    const late = state.own.world.over && (event.buttons > 2 || event.timeStamp < hammeredUntil);
    click = undefined;
    menuIsDue = plays || late;
    if (!plays) return;
    hammeredUntil = event.timeStamp + HAMMERING_MS;
    ask.play(action!);
  }

  function follow(event: PointerEvent): void {
    const { type, pointerType, button, buttons, x, y } = event;
    const path = event.composedPath();
    if (pointerType !== 'mouse' || !path.includes(stage.root)) return;
    if (click && Math.hypot(x - click.x, y - click.y) >= DRAG_PX) click = undefined;
    // While one button is held, another's press and release come as moves.
    if (button === 2 && buttons & 2) pressRight(event);
    else if (type === 'pointerdown') {
      click = !button && playing() && path.includes(stage.board) ? event : undefined;
    } else if (type === 'pointerup') {
      if (click && playing()) ask.play(action!);
      click = undefined;
    }
  }

  function holdMenuBack(event: Event): void {
    if (!menuIsDue) return;
    menuIsDue = false;
    event.preventDefault();
    event.stopPropagation();
  }

  on('mounted', (signal) => {
    const options = { signal, capture: true };
    // From above, so as to hear of a press before it gives the game the focus.
    (host.getRootNode() as Document).addEventListener('pointerdown', follow, options);
    stage.root.addEventListener('pointermove', follow, options);
    stage.root.addEventListener('pointerup', follow, options);
    // Off the board, the press would take the focus away, and so pause the game.
    stage.root.addEventListener(
      'mousedown',
      (event) => menuIsDue && event.preventDefault(),
      options,
    );
    // A drag may have left the game.
    addEventListener('contextmenu', holdMenuBack, options);
  });
};
