import type { Presentation } from '../contracts/presentation.js';
import type { World } from '../core/world.js';
import { defineElement } from '../element/register.js';
import { FEATURES } from '../element/features.js';
import { picking } from '../features/picking/index.js';
import { checkGame } from './check-game.js';
import type { GameClass } from './element-types.js';
import type { AnyRules, SettingsOf, WorldOf } from './rule-types.js';

type Defaulted = 'ratio' | 'createView';

/** A game draws its board with a view, or else cell by cell. */
type Drawing<W extends World, Own = object> = Omit<Presentation<W, Own>, Defaulted> &
  Partial<Pick<Presentation<W, Own>, Defaulted>>;

/** Checks a game's presentation, and registers its element. A mistake throws. */
export function defineGame<R extends AnyRules>(
  rules: R,
  drawing: Drawing<WorldOf<R>, SettingsOf<R>>,
): GameClass<R> {
  checkGame(rules, drawing);
  const {
    createView = () => ({ show() {} }),
    ratio = ({ options }) => {
      const [columns, rows] = rules.grid?.(options) ?? [1, 1];
      return columns / rows;
    },
  }: Drawing<World> = drawing;
  // First, so that its cells lie under a hint, and Space picks before it pauses.
  const features = rules.controls.pick ? [picking, ...FEATURES] : FEATURES;
  return defineElement(
    rules,
    { ...drawing, createView, ratio },
    features,
  ) as unknown as GameClass<R>;
}
