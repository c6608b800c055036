import { CSSResult } from 'lit';
import { propertyName } from '../cabinet/attributes.js';
import type { Presentation } from '../contracts/presentation.js';
import type { Rules } from '../core/rules.js';
import { valuesOf } from '../core/values.js';
import { ArcadeElement } from '../element/element.js';
import { checkShape, complainer, kindOf, type Shape } from './mistakes.js';
import { isDefined } from './recognise.js';

const PRESENTATION = {
  name: 'string',
  text: 'object',
  describe: 'function',
  createView: 'function?',
  drawCell: 'function?',
  nameCell: 'function?',
  ratio: 'function?',
  reword: 'function?',
  explain: 'function?',
  legend: 'function?',
  goal: 'function?',
  aim: 'function?',
  sketch: 'function?',
  worthSeeing: 'function?',
  glides: 'boolean?',
  sound: 'function?',
  scoring: 'array?',
  tune: 'function?',
  announce: 'function?',
  cells: 'function?',
  outcome: 'function?',
  result: 'function?',
  intro: 'function?',
  pad: 'function?',
} satisfies Record<Exclude<keyof Presentation, 'styles'>, Shape[string]>;

/** Attributes and properties that are not on the element's prototype. */
const ALSO_TAKEN = ['class', 'is', 'onward', 'listing', 'season'];

/** Refuses a presentation whose members are wrong, or do not suit its rules. */
export function checkGame(rules: Rules, presentation: Partial<Presentation>): void {
  const complain = complainer('defineGame', rules?.tag);
  if (!isDefined(rules)) complain('Its first argument must be what defineRules returned.');
  if (kindOf(presentation) !== 'object') complain('Its second argument must be an object.');
  const { styles = [], ...members } = presentation;
  const { pick, buttons = [], keys = {} } = rules.controls;
  const needed: Shape = pick
    ? { nameCell: 'function', ...(!members.createView && { drawCell: 'function' }) }
    : { createView: 'function' };
  checkShape(members, { styles: 'object?', ...PRESENTATION, ...needed }, complain);
  if (!pick && (members.drawCell || members.nameCell)) {
    complain('drawCell and nameCell are only for rules that have controls.pick.');
  }
  if (![styles as unknown].flat(9).every((each) => each instanceof CSSResult)) {
    complain('styles must be css`…`, or a list of those.');
  }
  for (const ending of [
    'title',
    'rules',
    'keys',
    ...(pick ?? []),
    ...(members.pad ? [] : [...buttons, ...valuesOf(keys)]),
  ]) {
    const key = `${members.name}.${ending}`;
    if (!members.text![key]) complain(`text has no "${key}".`);
  }
  for (const name of Object.keys({ ...rules.options, ...rules.settings })) {
    if (ALSO_TAKEN.includes(name) || propertyName(name) in ArcadeElement.prototype) {
      complain(
        `The attribute "${name}" needs another name: every game's element has that already.`,
      );
    }
  }
  const holder = globalThis.customElements?.get(rules.tag);
  if (holder && !('rulesName' in holder.prototype)) {
    complain('The page has another element with this tag.');
  }
}
