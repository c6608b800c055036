import type { Feature } from '../contracts/feature.js';
import { pressCommand, pressEnter, pressEscape, pressSpace } from '../contracts/pressing.js';
import { bearingOfPush, type Bearing } from '../core/controls.js';
import { onAbort } from '../page/shared.js';

/** A stick is pushed from this far out, and stays so until it is back at the second. */
const PUSHED = 0.55;
const RELEASED = 0.35;

/** In the standard mapping, the four buttons from this one on are up, down, left and right. */
const CROSS = 12;

/** What a gamepad was doing when it was last looked at. */
interface Grip {
  pressed: boolean[];
  bearing: Bearing;
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // The page is not secure, or its policy forbids gamepads.
    return [];
  }
}

/** Gamepads, which are polled only while one is connected and the game has the focus. */
export const gamepad: Feature = (context) => {
  const { state, ask, on, host, offered, stage } = context;
  /** By the gamepad's index. What is already down as polling begins was not meant for the game. */
  const grips = new Map<number, Grip>();
  let request = 0;

  function confirm(): void {
    if (state.sheet) (offered('sheet').find(Boolean)?.answer?.press ?? ask.closeSheet)();
    else pressSpace(context);
  }

  /** By their place in the standard mapping: A, B, X and Y, the right bumper, Back and Start. */
  const buttons: Record<number, () => unknown> = {
    0: confirm,
    1: () => pressEscape(context),
    2: () => pressCommand(context, 'U'),
    3: () => pressCommand(context, 'H'),
    5: () => pressCommand(context, 'X'),
    8: () => pressCommand(context, 'R'),
    9: () => pressEnter(context) || pressCommand(context, 'P'),
  };

  function push({ axes: [x, y] }: Gamepad, pressed: boolean[], before?: Grip): [number, number] {
    const [up, down, left, right] = pressed.slice(CROSS);
    if (up || down || left || right) return [+right - +left, +down - +up];
    return Math.hypot(x, y) > (before?.bearing === 'rest' ? PUSHED : RELEASED) ? [x, y] : [0, 0];
  }

  function follow(pad: Gamepad, order: number): void {
    const { controls } = state.shown.rules;
    const before = grips.get(pad.index);
    const pressed = pad.buttons.map((button) => button.pressed);
    const [x, y] = push(pad, pressed, before);
    // A stick that wavers about a diagonal keeps to the step that it has made.
    const wavers = controls.step && Math.abs(Math.abs(x) - Math.abs(y)) < Math.hypot(x, y) / 4;
    const bearing = wavers ? (before?.bearing ?? 'rest') : bearingOfPush(controls, x, y);
    grips.set(pad.index, { pressed, bearing });
    if (!before) return;
    if (bearing !== before.bearing && !pressCommand(context, bearing))
      ask.steer(x, y, Math.min(order + 1, state.shown.world.options.players ?? 1));
    pressed.forEach((down, button) => down && !before.pressed[button] && buttons[button]?.());
  }

  function poll(): void {
    const focused = host.shadowRoot!.activeElement && document.hasFocus();
    const pads = connectedPads();
    ask.noteGamepads(pads.length);
    cancelAnimationFrame(request);
    if (!focused || !pads[0]) return grips.clear();
    request = requestAnimationFrame(poll);
    pads.forEach(follow);
  }

  /** A pad that goes in the middle of a game leaves its player with no controls. */
  function lose(): void {
    if (grips.size) {
      ask.release();
      ask.interrupt();
    }
    poll();
  }

  on('connected', (signal) => {
    host.addEventListener('focusin', poll, { signal });
    addEventListener('gamepadconnected', poll, { signal });
    addEventListener('gamepaddisconnected', lose, { signal });
    onAbort(signal, () => cancelAnimationFrame(request));
  });
  return { helpLines: () => state.attention.gamepads > 0 && stage.say('gamepad') };
};
