import { settingsOf } from '../cabinet/attributes.js';
import type { Titled } from '../catalogue/entry.js';
import type { Feature } from '../contracts/feature.js';
import type { Presentation, Stage } from '../contracts/presentation.js';
import type { Option } from '../core/options.js';
import type { World } from '../core/world.js';
import { defineElement } from '../element/register.js';
import { allExtras } from '../element/extras.js';
import { featuresWith } from '../element/features.js';
import { actionButtons } from '../features/action-buttons.js';
import { mouseButton } from '../features/mouse-button.js';
import { picking } from '../features/picking/index.js';
import { twoPlayers } from '../features/two-players.js';
import { text as gridText } from '../frame/text.js';
import { checkGame } from './check-game.js';
import type { GameClass } from './element-types.js';
import { letterPad } from './letter-pad.js';
import { ownKeys, yielding } from './own-keys.js';
import { quietBoard } from './quiet-board.js';
import { reasons } from './reasons.js';
import type { ActionOf, AnyRules, SettingsOf, WorldOf } from './rule-types.js';

type Defaulted = 'ratio' | 'createView';

/** A game draws its board with a view, or else cell by cell. */
type Drawing<W extends World, S extends Stage = Stage> = Omit<Presentation<W, S>, Defaulted> &
  Partial<Pick<Presentation<W, S>, Defaulted>>;

function featuresFor({ controls }: AnyRules, hasOwnPad: boolean): Feature[] {
  const { pick, buttons, type, keys } = controls;
  // Picking comes first, so that Space picks before it pauses.
  const usual = featuresWith({ ...allExtras(), own: pick ? picking : mouseButton });
  const features = [
    twoPlayers(),
    ...usual,
    quietBoard,
    reasons,
    ...(buttons && !hasOwnPad ? [actionButtons] : []),
  ];
  if (!type && !keys) return features;
  return [
    ownKeys,
    ...features.map((feature) => yielding(feature, controls)),
    ...(hasOwnPad ? [] : [letterPad]),
  ];
}

/** Rules that forbid undo are played as under `without="undo"`, whatever the page says. */
function asPlayed(rules: AnyRules): AnyRules {
  if (rules.undo !== false) return rules;
  const { without } = settingsOf(rules);
  const always: Option = {
    ...without,
    default: Object.freeze(['undo']),
    read: (text, ...rest) => without.read(`undo ${text}`, ...rest),
  };
  return { ...rules, settings: { ...rules.settings, without: always } };
}

/** Checks a game's presentation, and registers its element. A mistake throws. */
export function defineGame<R extends AnyRules>(
  rules: R,
  drawing: Drawing<WorldOf<R>, Stage<SettingsOf<R>, ActionOf<R>>>,
): GameClass<R> & Titled {
  checkGame(rules, drawing);
  const {
    createView = () => ({ show() {} }),
    ratio = ({ options }) => {
      const [columns, rows] = rules.grid?.(options) ?? [1, 1];
      return columns / rows;
    },
  }: Drawing<World> = drawing;
  const element = defineElement(
    asPlayed(rules),
    { ...drawing, text: { ...gridText, ...drawing.text }, createView, ratio },
    featuresFor(rules, !!drawing.pad),
  );
  const titled: Titled = { rules, text: drawing.text, titleKey: `${drawing.name}.title`, ratio };
  return Object.assign(element, titled) as unknown as GameClass<R> & Titled;
}
