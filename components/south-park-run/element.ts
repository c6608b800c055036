import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import type { Action } from '../action.js';
import { ArcadeElement, baseStyles, propertiesOf, type Value } from '../kit.js';
import { presentation } from './presentation.js';
import type { RunnerState } from './rules/index.js';
import { styles } from './styles/index.js';

/**
 * Outrun a cattle stampede down a snowy street, and keep a small friend out of its way.
 *
 * @tagname south-park-run
 */
export class SouthParkRun extends ArcadeElement<RunnerState, Action> {
  static override properties: PropertyDeclarations = propertiesOf(presentation.rules);
  static override styles: CSSResultGroup = [baseStyles, styles];

  /**
   * The length of the course in yards, 20 to 1000, or `small` (40), `medium` (70) or `large` (120).
   * A yard passes each second.
   * @attr size
   * @default 70
   */
  declare size: Value<number>;

  /**
   * The name of the child to protect.
   * @attr friend
   * @default Kenny
   */
  declare friend: Value;

  constructor() {
    super(presentation);
  }
}
