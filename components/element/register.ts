import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { attributeNames, propertyName } from '../cabinet/attributes.js';
import type { Feature } from '../contracts/feature.js';
import type { Presentation } from '../contracts/presentation.js';
import type { Rules } from '../core/rules.js';
import { inTurn } from '../page/slices.js';
import { ArcadeElement } from './element.js';
import { frameStyles } from '../frame/styles/index.js';

/** A property for each of a game's attributes. None reflects, so upgrading adds no attribute. */
function propertiesOf(rules: Rules): PropertyDeclarations {
  // Every element has `autofocus` already.
  const names = attributeNames(rules).filter((name) => name !== 'autofocus');
  const properties = names.map((attribute) => [propertyName(attribute), { attribute }]);
  return {
    ...Object.fromEntries(properties),
    onward: { attribute: false },
    listing: { attribute: false },
    season: { attribute: false },
  };
}

/** Makes a game's element, and registers it unless another script has or there is no page. */
export function defineElement(
  rules: Rules,
  presentation: Presentation,
  features: readonly Feature[],
): new () => ArcadeElement {
  class GameElement extends ArcadeElement {
    static readonly rules = rules;
    static override properties = propertiesOf(rules);
    static override styles: CSSResultGroup = [
      frameStyles,
      [...features, presentation].map(({ styles }) => styles ?? []),
    ];

    constructor() {
      super(rules, presentation, features);
    }
  }
  if (globalThis.customElements && !customElements.get(rules.tag)) {
    // Running the script is enough work for one task.
    inTurn();
    customElements.define(rules.tag, GameElement);
  }
  return GameElement;
}
