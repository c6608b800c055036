// What a game counts for, and under which terms.
import type { Options } from '../core/world.js';
import { withDate } from './seed.js';
import type { CabinetState, Setup, Terms } from './state.js';

/** The rule attributes, with today's date for `daily`. */
export const optionsToday = ({ options, settings }: Setup): Options =>
  withDate(options, settings.timezone);

/** Terms as the attributes give them, with `daily` in place of the date. */
export const undated = (terms: Terms): Terms =>
  terms.stake === 'daily' ? { ...terms, options: { ...terms.options, seed: 'daily' } } : terms;

/** Whether a shared run's options are the element's own. Any seed is, if the element's is random. */
export function areOwnOptions(setup: Setup, options: Options): boolean {
  const own = optionsToday(setup);
  const seed = own.seed === 'random' ? own.seed : options.seed;
  return JSON.stringify({ ...options, seed }) === JSON.stringify(own);
}

/** It has the place of the element's own game until the visitor leaves it. */
export const isSideGame = ({ stake }: Terms): boolean => stake !== 'own' && stake !== 'daily';

/** The game is a shared run's, which the visitor set out to beat. */
export const isChallenge = ({ stake }: Terms): boolean => stake === 'rival' || stake === 'foreign';

export const isUnderOwnRules = ({ stake }: Terms): boolean =>
  stake !== 'foreign' && stake !== 'practice';

/** Values by attribute name. One that is not set is left out. */
export type ScoreTerms = Readonly<Record<string, string | number | boolean>>;

export function scoreTerms({ options, settings, own }: CabinetState): ScoreTerms {
  const { attempts, timezone } = settings;
  const terms = Object.entries({ ...options, attempts, timezone, speed: own.pace || 'step' });
  return Object.fromEntries(terms.filter(([, value]) => value !== null)) as ScoreTerms;
}
