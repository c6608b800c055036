import type { Feature } from '../contracts/feature.js';
import { pressCommand, pressEnter, pressEscape, pressSpace } from '../contracts/pressing.js';
import { DIRECTIONS, STEP_X, STEP_Y } from '../core/directions.js';
import { isFromPage } from '../page/slots.js';

/** In the order of `DIRECTIONS`. Letters go by physical key, so that any layout has the cluster. */
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const LETTERS = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];

/** Whether the focused control has its own use for a key. */
function usesKey(target: Element, key: string): boolean {
  const moves = /^(Arrow|Home|End|Page)/.test(key);
  if (target.matches('input')) return moves;
  if (target.matches('a') && key === 'Enter') return true;
  if (target.matches('button') && (key === ' ' || key === 'Enter')) return true;
  return moves && !!target.closest('[role=dialog], .own');
}

/** On a keyboard with no Latin letters, a shortcut is where it would be on a US one. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', '');

/** Takes the keys that a game uses, only while it has focus, and keeps them from the page. */
export const keyboard: Feature = (context) => {
  const { state, ask, on, host } = context;
  /** The direction of each key that is down, in a game where a direction holds. */
  const held = new Map<string, number>();
  /** Keys whose press was taken, so that their release is kept from the page as well. */
  const taken = new Set<string>();

  function heldWay(): [x: number, y: number] {
    const directions = [...new Set(held.values())];
    const sum = (steps: number[]): number => directions.reduce((total, d) => total + steps[d], 0);
    return [sum(STEP_X), sum(STEP_Y)];
  }

  function pressDirection(
    direction: number,
    { code, repeat }: KeyboardEvent,
    player?: number,
  ): boolean {
    const { step, hold } = state.shown.rules.controls;
    if (pressCommand(context, DIRECTIONS[direction], repeat)) return true;
    if (hold && !state.watched) {
      held.set(code, direction);
      ask.steer(...heldWay());
    } else if (!repeat || state.shown.status !== 'paused') {
      // A key that was down as the game paused does not set it going again.
      ask.steer(STEP_X[direction], STEP_Y[direction], player);
    }
    return !!(step ?? hold);
  }

  /** False for a key that the game has no use for. */
  function press(event: KeyboardEvent): boolean {
    const { key, code, repeat } = event;
    const { players } = state.shown.world.options;
    if (key === 'Escape') return pressEscape(context);
    if (ARROWS.includes(key)) return pressDirection(ARROWS.indexOf(key), event);
    if (LETTERS.includes(code)) return pressDirection(LETTERS.indexOf(code), event, players);
    if (key !== ' ' && key !== 'Enter') return pressCommand(context, letterOf(event), repeat);
    if (!repeat) (key === ' ' ? pressSpace : pressEnter)(context);
    return true;
  }

  function keyDown(event: KeyboardEvent): void {
    // On a Mac, no key reports its release while Meta is down.
    if (event.metaKey) ask.release();
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    const closes = state.sheet && event.key === 'Escape';
    if (isFromPage(host, event) && !closes) return void taken.delete(event.code);
    const native = usesKey(event.composedPath()[0] as Element, event.key);
    taken.delete(event.code);
    if (!native && !press(event)) return;
    if (!native) event.preventDefault();
    event.stopPropagation();
    taken.add(event.code);
  }

  function keyFollows(event: KeyboardEvent): void {
    if (taken.has(event.code)) event.stopPropagation();
    if (event.type === 'keyup' && held.delete(event.code)) ask.hold(...heldWay());
  }

  on('released', () => held.clear());
  on('connected', (signal) => {
    host.addEventListener('keydown', keyDown, { signal });
    host.addEventListener('keypress', keyFollows, { signal });
    host.addEventListener('keyup', keyFollows, { signal });
    // The menu takes the keyboard, and with it the release of any key that is down.
    host.addEventListener('contextmenu', () => held.size && ask.release(), { signal });
  });
};
