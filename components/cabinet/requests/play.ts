// The visitor's input, whatever it is given with.
import { actionToward } from '../../core/controls.js';
import type { Action } from '../../core/rules.js';
import type { Store } from '../store.js';

/** The visitor takes the controls from the bot, if it has them. */
export function takeOver(store: Store): void {
  const { own } = store;
  store.notify('takenOver');
  if (own.source !== 'bot') return;
  own.source = 'player';
  store.notify('updated');
}

function input(store: Store, action: Action, player: number): boolean {
  if (store.watched) return false;
  if (store.own.game.knows(action)) takeOver(store);
  return store.own.input(action, player);
}

/** Plays an action from inside the element. False if it did nothing. */
export function play(store: Store, action: Action, player = 1): boolean {
  Object.assign(store.attention, { remote: false, engaged: true });
  return !store.sheet && input(store, action, player);
}

/** Plays what the game's controls make of a push along a vector. No push at all is letting go. */
export function steer(store: Store, x: number, y: number, player = 1): boolean {
  const action = actionToward(store.shown.rules.controls, x, y);
  return !!action && play(store, action, player);
}

/** Plays an action for the page's script. Its button took the focus, so that pause is undone. */
export function playRemotely(store: Store, action: Action, player = 1): boolean {
  store.attention.remote = true;
  if (store.shown.state === store.blurredAt) store.shown.resume();
  return input(store, action, player);
}

/** Lets go of a direction that the visitor holds. */
export function release(store: Store): void {
  const { shown, own, attention } = store;
  const { hold } = own.rules.controls;
  store.notify('released');
  if (hold && shown.running && shown.source === 'player' && !attention.remote) own.input(hold.rest);
}

export function pause(store: Store): void {
  release(store);
  store.shown.pause();
}

/** Takes back a move. False if there is none. */
export function undo(store: Store): boolean {
  if (!store.has('undo') || !store.shown.canUndo) return false;
  takeOver(store);
  store.own.undo();
  store.notify('undone');
  return true;
}
