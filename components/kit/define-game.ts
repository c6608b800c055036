import type { Feature } from '../contracts/feature.js';
import type { Presentation, Stage } from '../contracts/presentation.js';
import type { World } from '../core/world.js';
import { defineElement } from '../element/register.js';
import { FEATURES } from '../element/features.js';
import { actionButtons } from '../features/action-buttons.js';
import { mouseButton } from '../features/mouse-button.js';
import { picking } from '../features/picking/index.js';
import { checkGame } from './check-game.js';
import type { GameClass } from './element-types.js';
import type { ActionOf, AnyRules, SettingsOf, WorldOf } from './rule-types.js';

type Defaulted = 'ratio' | 'createView';

/** A game draws its board with a view, or else cell by cell. */
type Drawing<W extends World, S extends Stage = Stage> = Omit<Presentation<W, S>, Defaulted> &
  Partial<Pick<Presentation<W, S>, Defaulted>>;

function featuresFor({ controls: { pick, buttons } }: AnyRules, hasOwnPad: boolean): Feature[] {
  // Picking comes first, so that its cells lie under a hint and Space picks before it pauses.
  const features = pick ? [picking, ...FEATURES.filter((each) => each !== mouseButton)] : FEATURES;
  return [...features, ...(buttons && !hasOwnPad ? [actionButtons] : [])];
}

/** Checks a game's presentation, and registers its element. A mistake throws. */
export function defineGame<R extends AnyRules>(
  rules: R,
  drawing: Drawing<WorldOf<R>, Stage<SettingsOf<R>, ActionOf<R>>>,
): GameClass<R> {
  checkGame(rules, drawing);
  const {
    createView = () => ({ show() {} }),
    ratio = ({ options }) => {
      const [columns, rows] = rules.grid?.(options) ?? [1, 1];
      return columns / rows;
    },
  }: Drawing<World> = drawing;
  return defineElement(
    rules,
    { ...drawing, createView, ratio },
    featuresFor(rules, !!drawing.pad),
  ) as unknown as GameClass<R>;
}
