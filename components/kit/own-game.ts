// `defineGame` for our own games, whose readers should not download the kit's checks, cell picking
// or typing. test/kit/own-games.test.js runs the checks on them.
import type { Presentation } from '../contracts/presentation.js';
import { featuresWith, type Extras } from '../element/features.js';
import { defineElement } from '../element/register.js';
import type { GameClass } from './element-types.js';
import type { AnyRules } from './rule-types.js';

export { allExtras, gridExtras } from '../element/extras.js';
export { mouseButton } from '../features/mouse-button.js';
export { twoPlayers } from '../features/two-players.js';

export const ownGame = <R extends AnyRules>(
  rules: R,
  presentation: Presentation,
  extras: Extras,
): GameClass<R> =>
  defineElement(rules, presentation, featuresWith(extras)) as unknown as GameClass<R>;
