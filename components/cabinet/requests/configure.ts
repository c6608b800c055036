import type { Problem } from '../../core/options.js';
import { configure as read } from '../attributes.js';
import { optionsToday } from '../standing.js';
import type { Setup } from '../state.js';
import type { Store } from '../store.js';
import { deal, isClosed, termsOfAttributes } from './deal.js';

const rulesOf = (setup: Setup): string => JSON.stringify(optionsToday(setup)) + setup.settings.date;

function applyChanges(store: Store): void {
  const { names, given, options, settings } = store;
  const properties = store.housing.properties as Record<string, unknown>;
  const before: Setup | undefined = given && { given, options, settings };
  if (before && names.every(([name, key]) => Object.is(given[name], properties[key]))) return;

  store.given = Object.fromEntries(names.map(([name, key]) => [name, properties[key]]));
  const { problems, ...values } = read(store.rules, store.given);
  Object.assign(store, values);
  store.setProblems('attributes', problems);
  if (before && rulesOf(before) === rulesOf(store)) store.own.setSpeed(store.settings.speed);
  else {
    store.toBeat = undefined;
    // A page that sets its attributes late, as frameworks do, still gets its save back.
    deal(store, !store.touched || !!store.settings.attempts, termsOfAttributes(store));
  }
  store.notify('configured', before);
  store.changed();
}

/** Applies whatever attributes have changed, and opens a game whose time has come. The first call deals. */
export function configure(store: Store): void {
  applyChanges(store);
  if (store.closed !== isClosed(store)) deal(store, true, termsOfAttributes(store));
}

/** One of the files that the attributes name has loaded, or has not and is among the problems. */
export function noteFiles(store: Store, kind: 'pictures' | 'sounds', problems: Problem[]): void {
  store.setProblems(kind, problems);
  store.changed();
}
