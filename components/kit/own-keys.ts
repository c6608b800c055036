// A game's typed letters and its own keys, which come before the frame's shortcuts.
import type { Command, Contribution, Feature } from '../contracts/feature.js';
import type { Controls } from '../core/controls.js';
import type { Action } from '../core/rules.js';
import { isFromPage } from '../page/slots.js';
import { lettersOf } from './alphabet.js';

/** Reading the board has no button, so it needs other keys where its letter is taken. Voices speak the first. */
const SPARE_KEYS = ['=', '*', '.', ','];

/** The action that a key plays, by the name that the browser gives the key. */
function actionOf(controls: Controls, key: string): Action | undefined {
  const lower = key.toLowerCase();
  const own = Object.entries(controls.keys ?? {}).find(
    ([name]) => name.toLowerCase() === (key === ' ' ? 'space' : lower),
  );
  const letter = lettersOf(controls).indexOf(lower);
  return own?.[1] ?? (letter < 0 ? undefined : [controls.type!, letter]);
}

/** A game that is typed in has every letter, so that a stray one never restarts it. */
const takes = (controls: Controls, key: string): boolean =>
  !!actionOf(controls, key) || (!!controls.type && /^\p{L}$/u.test(key));

export const ownKeys: Feature = ({ state, ask, on, host }) => {
  const { controls } = state.rules;
  /** Keys whose press was taken, so that their release is kept from the page as well. */
  const taken = new Set<string>();

  /** Enter and Space belong to a card or a focused button, and arrows to a sheet or a recording. */
  function isForFrame(event: KeyboardEvent): boolean {
    if (event.key.length === 1 && event.key !== ' ') return false;
    const isOnButton = (event.composedPath()[0] as Element).matches('a, button:not([role])');
    const presses = event.key === 'Enter' || event.key === ' ';
    return !!(state.sheet || state.watched) || (presses && (isOnButton || !state.own.running));
  }

  function keyDown(event: KeyboardEvent): void {
    const { key, code, ctrlKey, altKey, metaKey, isComposing, repeat } = event;
    // Some keyboards need AltGr for a letter, which Windows reports as Ctrl and Alt.
    const isShortcut = metaKey || ((ctrlKey || altKey) && !event.getModifierState('AltGraph'));
    taken.delete(code);
    if (isShortcut || isComposing || isFromPage(host, event)) return;
    if (!takes(controls, key) || isForFrame(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    taken.add(code);
    const action = actionOf(controls, key);
    if (action && (!repeat || key === 'Backspace')) ask.play(action);
  }

  on('connected', (signal) => {
    host.addEventListener('keydown', keyDown, { signal });
    host.addEventListener('keyup', (event) => taken.has(event.code) && event.stopPropagation(), {
      signal,
    });
  });
};

/** A feature without the shortcuts that a game's own keys take. The help then lists what is left. */
export function yielding(feature: Feature, controls: Controls): Feature {
  const isFree = (key: string): boolean => key.length > 1 || !takes(controls, key);
  const spare = SPARE_KEYS.filter(isFree);

  function withFreeKeys(command: Command): Command {
    const keys = command.keys?.filter(isFree);
    return { ...command, keys: keys?.[0] ? keys : command.name === 'read' ? spare : undefined };
  }

  function yielded(...context: Parameters<Feature>): Contribution {
    const offers = feature(...context) ?? {};
    const { commands } = offers;
    if (!commands) return offers;
    return {
      ...offers,
      commands: () => [commands()].flat().map((one) => one && withFreeKeys(one)),
    };
  }
  return Object.assign(yielded, { styles: feature.styles });
}
