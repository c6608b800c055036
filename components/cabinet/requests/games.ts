// How the visitor comes by a game, and sets it going.
import { Game } from '../../core/game.js';
import { OwnGame } from '../own-game.js';
import { randomName, withDate, withSeed } from '../seed.js';
import type { Progress, Terms } from '../state.js';
import type { Store } from '../store.js';
import { switchBoard } from './board.js';
import { takeOver } from './play.js';
import { closeSheet } from './sheets.js';
import { seek, stopWatching } from './watch.js';

export const termsOfAttributes = ({ rules, options }: Store): Terms => ({
  rules,
  options: withDate(options),
});

/** A challenge lasts until the rule attributes change. */
const nextTerms = (store: Store): Terms =>
  store.own.terms.challenge ? store.own.terms : termsOfAttributes(store);

function replaceOwn(store: Store, own: OwnGame): void {
  store.keep();
  own.setSpeed(store.settings.speed);
  store.own = own;
}

/** Replaces the visitor's game with a new one. If `resumable`, a saved one may replace that. */
export function deal(store: Store, resumable: boolean, terms = nextTerms(store)): void {
  const own = new OwnGame(store, terms, new Game(terms.rules, withSeed(terms.options)));
  replaceOwn(store, own);
  store.notify('dealt', resumable);
  if (store.shown === own) switchBoard(store);
}

/** Replaces the visitor's game with a saved one of the same terms. One in real time is paused. */
export function restore(store: Store, game: Game, progress: Progress): void {
  const own = new OwnGame(store, store.own.terms, game, progress);
  replaceOwn(store, own);
  own.phase = own.realTime && game.world.status === 'playing' ? 'paused' : 'running';
  if (store.shown === own) switchBoard(store);
}

/** Keeps the visitor's game under a new name, apart from another tab's that had the same. */
export function fork(store: Store): void {
  store.own.id = randomName();
  store.notify('keep', store.own.world.score);
}

/** Starts a ready game, resumes a paused or won one, or shows a finished recording again. */
export function go(store: Store): void {
  const { shown, watched } = store;
  closeSheet(store);
  if (watched?.finished) seek(store, 0);
  if (shown.phase === 'ready') shown.start();
  else shown.resume();
}

/** Gives up the game, without asking, and makes a new one ready. A recording goes to its start. */
export function restart(store: Store): void {
  if (store.watched) return void seek(store, 0);
  store.keep();
  if (store.own.claimed) store.notify('abandoned');
  deal(store, false);
}

/** A new game that is the visitor's own, whoever was playing. */
export function startAfresh(store: Store, atOnce: boolean): void {
  takeOver(store);
  restart(store);
  if (atOnce) go(store);
}

/** Starts the visitor's own game on the seed, options and rules of the watched recording. */
export function takeChallenge(store: Store): void {
  const { rules, options } = store.watched!.whole;
  store.linked = false;
  takeOver(store);
  deal(store, true, { rules, options, challenge: true });
  stopWatching(store);
  go(store);
}
