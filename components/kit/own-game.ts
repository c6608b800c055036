// `defineGame` for our own games, whose readers should not download the kit's checks, cell picking
// or typing. test/kit/own-games.test.js runs the checks on them.
import type { Presentation } from '../contracts/presentation.js';
import { defineElement } from '../element/register.js';
import type { GameClass } from './element-types.js';
import type { AnyRules } from './rule-types.js';

export const ownGame = defineElement as unknown as <R extends AnyRules>(
  rules: R,
  presentation: Presentation,
) => GameClass<R>;
