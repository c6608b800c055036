import type { Rules } from '../core/rules.js';

/** Whether rules have been through `defineRules`, in this copy of the kit or in another. */
export function isDefined(rules: unknown): rules is Rules {
  const { tag, options, act } = Object(rules) as Partial<Rules>;
  return typeof tag === 'string' && typeof act === 'function' && !!options?.seed;
}

/** The rules in what `defineRules` or `defineGame` returned. */
export const rulesIn = (game: unknown): Rules | undefined =>
  [game, Object(game).rules].find(isDefined);
