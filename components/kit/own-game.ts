// `defineGame` for our own games, whose readers should not download the kit's checks, cell picking
// or typing. test/kit/own-games.test.js runs the checks on them.
import type { Feature } from '../contracts/feature.js';
import type { Presentation } from '../contracts/presentation.js';
import { FEATURES } from '../element/features.js';
import { defineElement } from '../element/register.js';
import type { GameClass } from './element-types.js';
import type { AnyRules } from './rule-types.js';

export { mouseButton } from '../features/mouse-button.js';
export { twoPlayers } from '../features/two-players.js';

/** `more` are the features that only this game has a use for. */
export const ownGame = <R extends AnyRules>(
  rules: R,
  presentation: Presentation,
  ...more: Feature[]
): GameClass<R> =>
  defineElement(rules, presentation, [...more, ...FEATURES]) as unknown as GameClass<R>;
