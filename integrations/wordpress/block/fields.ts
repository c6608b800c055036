// The sidebar's plain fields.
import type { Control } from './catalog.js';
import { helpOf, labelOf } from './labels.js';
import { __, components, h, sprintf, type Drawn } from './wordpress.js';

const { BaseControl, CheckboxControl, SelectControl, TextareaControl, TextControl } = components;

export interface FieldProps {
  control: Control;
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

export function Choice({ control, value, onChange }: FieldProps): Drawn {
  const { name, words = [], usual } = control;
  const help = helpOf(control);
  const byDefault = { value: '', label: sprintf(__('Default (%s)', 'arcade-elements'), usual) };
  const options = [byDefault, ...words.map((word) => ({ value: word, label: word }))];
  return h(SelectControl, { ...ONE_LINE, label: labelOf(name), help, options, value, onChange });
}

export function Checklist({ control: { name, words = [] }, value, onChange }: FieldProps): Drawn {
  const ticked = value.split(' ');
  const tick = (word: string, on: boolean): string[] =>
    words.filter((each) => (each === word ? on : ticked.includes(each)));
  return h(
    'fieldset',
    { style: { display: 'grid', gap: 8 } },
    h('legend', null, h(BaseControl.VisualLabel, null, labelOf(name))),
    words.map((word) =>
      h(
        'div',
        { key: word },
        h(CheckboxControl, {
          ...NO_MARGIN,
          label: labelOf(word),
          checked: ticked.includes(word),
          onChange: (on: boolean) => onChange(tick(word, on).join(' ')),
        }),
      ),
    ),
  );
}

function textProps({ control, value, onChange }: FieldProps): object {
  const { name, usual } = control;
  return { label: labelOf(name), help: helpOf(control), placeholder: usual, value, onChange };
}

export const Line = (props: FieldProps): Drawn =>
  h(TextControl, { ...ONE_LINE, ...textProps(props) });

export const Lines = ({ rows, ...props }: FieldProps & { rows?: number }): Drawn =>
  h(TextareaControl, { ...NO_MARGIN, ...textProps(props), rows });
