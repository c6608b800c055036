// The sidebar's plain fields.
import type { Setting } from '../../../components/catalogue/entry.js';
import type { Problem } from '../../../components/core/options.js';
import { __, components, h, sprintf, type Drawn } from './wordpress.js';

const { BaseControl, CheckboxControl, SelectControl, TextareaControl, TextControl } = components;

export interface FieldProps {
  control: Pick<Setting, 'name' | 'label' | 'help'> & Partial<Setting>;
  value: string;
  onChange(value: string): void;
}

// Later versions of WordPress deprecate a control without these. Only one-line fields have a size.
export const NO_MARGIN = { __nextHasNoMarginBottom: true };
export const ONE_LINE = { ...NO_MARGIN, __next40pxDefaultSize: true };

export const WRAPPING_ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 4 };

/** For what only the editor shows among the blocks. */
export const EDITOR_BOX = {
  display: 'grid',
  gap: 8,
  padding: 12,
  border: '1px solid #1e1e1e',
  borderRadius: 2,
  background: '#fff',
  color: '#1e1e1e',
  font: '13px/1.4 system-ui, sans-serif',
};

/** As WordPress draws the help of its own controls. */
export const helpLine = (help: string): Drawn =>
  h('p', { key: 'help', style: { margin: '0 0 8px', color: '#757575', fontSize: 12 } }, help);

/** The warning above the game may be out of sight, as the block is tall, so a field repeats it. */
export function fieldProblem({ name, message }: Problem): Drawn {
  const style = { margin: '8px 0 0', color: '#cc1818', overflowWrap: 'anywhere' };
  return h('p', { key: name, style }, message);
}

export function Choice({ control, value, onChange }: FieldProps): Drawn {
  const { label, help, words = [], wordLabels, usual = '' } = control;
  const labelOf = (word: string): string => wordLabels?.[word] ?? word;
  const byDefault = sprintf(__('Default (%s)', 'arcade-elements'), labelOf(usual));
  const options = [
    { value: '', label: byDefault },
    ...words.map((word) => ({ value: word, label: labelOf(word) })),
  ];
  return h(SelectControl, { ...ONE_LINE, label, help, options, value, onChange });
}

export function Checklist({ control, value, onChange }: FieldProps): Drawn {
  const { label, help, words = [], wordLabels } = control;
  const ticked = value.split(' ');
  const tick = (word: string, on: boolean): string[] =>
    words.filter((each) => (each === word ? on : ticked.includes(each)));
  return h(
    'fieldset',
    { style: { display: 'grid', gap: 8 } },
    h('legend', null, h(BaseControl.VisualLabel, null, label)),
    helpLine(help),
    words.map((word) =>
      h(
        'div',
        { key: word },
        h(CheckboxControl, {
          ...NO_MARGIN,
          label: wordLabels?.[word] ?? word,
          checked: ticked.includes(word),
          onChange: (on: boolean) => onChange(tick(word, on).join(' ')),
        }),
      ),
    ),
  );
}

function textProps({ control, value, onChange }: FieldProps): object {
  const { label, help, placeholder } = control;
  return { label, help, placeholder, value, onChange };
}

export const Line = (props: FieldProps): Drawn =>
  h(TextControl, { ...ONE_LINE, ...textProps(props) });

export const Lines = ({ rows, ...props }: FieldProps & { rows?: number }): Drawn =>
  h(TextareaControl, { ...NO_MARGIN, ...textProps(props), rows });
