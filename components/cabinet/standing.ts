// What the visitor's game counts for, and whether they may have another.
import type { Options } from '../core/world.js';
import { today } from './calendar.js';
import { withDate } from './seed.js';
import type { CabinetState, Setup, Terms } from './state.js';

/** The rule attributes, with today's date for `daily`. */
export const optionsToday = ({ options, settings }: Setup): Options =>
  withDate(options, settings.timezone);

/** Terms as the attributes give them, with `daily` in place of the date. */
export const undated = (terms: Terms): Terms =>
  terms.daily ? { ...terms, options: { ...terms.options, seed: 'daily' } } : terms;

/** Whether a shared run's options are the element's own. Any seed is, if the element's is random. */
export function areOwnOptions(setup: Setup, options: Options): boolean {
  const own = optionsToday(setup);
  const seed = own.seed === 'random' ? own.seed : options.seed;
  return JSON.stringify({ ...options, seed }) === JSON.stringify(own);
}

/** The game is neither practice nor a shared run with other options. */
export function isUnderOwnRules(state: CabinetState): boolean {
  const { practice, challenge, fitting } = state.own.terms;
  return !practice && (!challenge || !!fitting);
}

/** Values by attribute name. One that is not set is left out. */
export type ScoreTerms = Readonly<Record<string, string | number | boolean>>;

export function scoreTerms({ options, settings, own }: CabinetState): ScoreTerms {
  const { attempts, timezone } = settings;
  const terms = Object.entries({ ...options, attempts, timezone, speed: own.pace || 'step' });
  return Object.fromEntries(terms.filter(([, value]) => value !== null)) as ScoreTerms;
}

/** The date of a daily game. */
export const dayOf = (state: CabinetState): string | false =>
  state.options.seed === 'daily' && isUnderOwnRules(state) && state.own.terms.options.seed;

/** The game is a daily one, and its day is over. */
export const isOutdated = ({ own: { terms }, settings }: CabinetState): boolean =>
  !!terms.daily && terms.options.seed !== today(settings.timezone);

/** How many more games of this seed the visitor may begin, or null if there is no limit to them. */
export function attemptsLeft({ own, settings, attemptsUsed }: CabinetState): number | null {
  const { challenge, options } = own.terms;
  if (!settings.attempts || challenge || options.seed === 'random') return null;
  return Math.max(0, settings.attempts - attemptsUsed);
}

/** No other game that counts can be had just now. */
export const isSpent = (state: CabinetState): boolean =>
  attemptsLeft(state) === 0 && !isOutdated(state);

/** The game would need an attempt, and there is none. */
export const isBarred = (state: CabinetState): boolean =>
  attemptsLeft(state) === 0 && !state.own.attempt && !state.own.world.over;
