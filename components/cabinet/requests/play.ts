// The visitor's input, whatever it is given with.
import { actionToward } from '../../core/controls.js';
import type { Action } from '../../core/rules.js';
import type { Store } from '../store.js';
import { admit } from './deal.js';

/** In a game whose directions hold, and that the visitor is playing, makes one of them hold. */
function holdToward({ shown, own }: Store, x: number, y: number): void {
  const { controls } = own.rules;
  if (controls.hold && shown.running && shown.source === 'player')
    own.input(actionToward(controls, x, y)!);
}

/** After a start or a pause, the direction is the one that the visitor is holding, if any. */
export function followPush(store: Store): void {
  if (!store.attention.remote) holdToward(store, ...store.push);
}

/** The visitor takes the controls from the bot, if it has them. */
export function takeOver(store: Store, byMove = false): void {
  store.notify('takenOver', byMove);
  const { own } = store;
  if (own.source !== 'bot') return;
  own.source = 'player';
  holdToward(store, ...store.push);
  store.notify('updated');
}

function input(store: Store, action: Action, player: number): boolean {
  if (store.watched) return false;
  store.setCount(0);
  if (store.own.game.knows(action)) takeOver(store, true);
  const seen = store.own;
  if (!admit(store)) return false;
  // Midnight may just have brought another board, and an attempt is not spent on one unseen.
  return (store.own === seen || !store.settings.attempts) && store.own.input(action, player);
}

/** Plays an action from inside the element. False if it did nothing. */
export function play(store: Store, action: Action, player = 1): boolean {
  Object.assign(store.attention, { remote: false, engaged: true });
  if (store.sheet) return false;
  const acted = input(store, action, player);
  if (!acted) store.notify('refused');
  return acted;
}

/** Changes where the visitor is pushing, without starting a game or taking it from the bot. */
export function hold(store: Store, x: number, y: number): void {
  store.push = [x, y];
  holdToward(store, x, y);
}

/** Plays an action for the page's script. Its button took the focus, so that pause is undone. */
export function playRemotely(store: Store, action: Action, player = 1): boolean {
  store.attention.remote = true;
  if (store.shown.state === store.blurredAt) store.shown.resume();
  return input(store, action, player);
}

/** Lets go of a direction that the visitor holds, whose release may never be heard of. */
export function release(store: Store): void {
  store.push = [0, 0];
  store.notify('released');
  followPush(store);
}

export function pause(store: Store): void {
  if (!store.attention.remote) holdToward(store, 0, 0);
  store.shown.pause();
}

/** Takes back a move. False if there is none. */
export function undo(store: Store): boolean {
  if (!store.has('undo') || !admit(store) || !store.shown.canUndo) return false;
  takeOver(store);
  store.own.undo();
  store.prepareUndo();
  store.notify('undone');
  return true;
}
