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
  /** By player. What is already down as polling begins was not meant for the game. */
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

  function push(pads: Gamepad[], pressed: boolean[], before?: Grip): readonly number[] {
    const [up, down, left, right] = pressed.slice(CROSS);
    if (up || down || left || right) return [+right - +left, +down - +up];
    const least = before?.bearing === 'rest' ? PUSHED : RELEASED;
    return pads.find(({ axes: [x, y] }) => Math.hypot(x, y) > least)?.axes ?? [0, 0];
  }

  /** A player's gamepads count as one, since a system may list the same one twice. */
  function follow(pads: Gamepad[], player: number): void {
    if (!pads[0]) return;
    const { controls } = state.shown.rules;
    const before = grips.get(player);
    const pressed = pads[0].buttons.map((_, at) => pads.some((pad) => pad.buttons[at]?.pressed));
    const [x, y] = push(pads, pressed, before);
    // A stick that wavers about a diagonal keeps to the step that it has made.
    const wavers = controls.step && Math.abs(Math.abs(x) - Math.abs(y)) < Math.hypot(x, y) / 4;
    const bearing = wavers ? (before?.bearing ?? 'rest') : bearingOfPush(controls, x, y);
    grips.set(player, { pressed, bearing });
    if (!before) return;
    if (bearing !== before.bearing && !pressCommand(context, bearing)) ask.steer(x, y, player);
    pressed.forEach((down, button) => down && !before.pressed[button] && buttons[button]?.());
  }

  function poll(): void {
    const focused = host.shadowRoot!.activeElement && document.hasFocus();
    const pads = connectedPads();
    // What is down on a gamepad that has just come was only meant to wake it.
    if (pads.length !== state.attention.gamepads) grips.clear();
    ask.noteGamepads(pads.length);
    cancelAnimationFrame(request);
    if (!focused || !pads[0]) return grips.clear();
    request = requestAnimationFrame(poll);
    const isDuel = state.shown.world.options.players === 2;
    follow(isDuel ? [pads[0]] : pads, 1);
    if (isDuel) follow(pads.slice(1), 2);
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
