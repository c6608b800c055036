// The fields that open WordPress's colour picker.
import { colours } from '../../../components/core/look-kinds.js';
import { colour } from '../../../components/catalogue/look.js';
import { itemsIn } from '../../../components/catalogue/lists.js';
import { helpLine, Line, WRAPPING_ROW, type FieldProps } from './fields.js';
import { __, components, data, h, sprintf, type Drawn } from './wordpress.js';

const { Button, ColorIndicator, ColorPalette, Dropdown } = components;

interface PickerProps {
  value: string;
  /** Gets empty text for a colour that is cleared. */
  onChange(value: string): void;
}

interface ColourButtonProps extends PickerProps {
  /** Props of the button. */
  button: object;
  children?: Drawn;
}

const usable = (value: string): string | undefined => colour.read(value.toLowerCase(), value);

function Palette({ value, onChange }: PickerProps): Drawn {
  const { colors = [], disableCustomColors } = data.useSelect(
    (select) => select('core/block-editor').getSettings(),
    [],
  );
  return h(
    'div',
    { style: { width: 244, padding: 8 } },
    h(ColorPalette, {
      // Some themes give a `var()`, which the page would refuse.
      colors: colors.filter(({ color }) => usable(color)),
      disableCustomColors,
      value: value || undefined,
      onChange: (picked = '') => onChange(picked),
    }),
  );
}

function ColourButton({ value, onChange, button, children }: ColourButtonProps): Drawn {
  return h(Dropdown, {
    popoverProps: { placement: 'bottom-end', shift: true },
    renderToggle: ({ isOpen, onToggle }: { isOpen: boolean; onToggle(): void }) =>
      h(
        Button,
        { ...button, __next40pxDefaultSize: true, 'aria-expanded': isOpen, onClick: onToggle },
        children,
      ),
    renderContent: () => h(Palette, { value, onChange }),
  });
}

const indicator = (value: string): Drawn => h(ColorIndicator, { colorValue: usable(value) });

export function Colour({ control: { label, help }, value, onChange }: FieldProps): Drawn {
  const button = { style: { gap: 8, paddingInline: 4 } };
  return [
    h(ColourButton, { key: 'picker', value, onChange, button }, indicator(value), label),
    helpLine(help),
  ];
}

export function Colours(props: FieldProps): Drawn {
  const items = itemsIn(colours, props.value);

  function swatch(value: string, index: number, all: string[]): Drawn {
    const onChange = (picked: string): void =>
      props.onChange(all.with(index, picked).filter(Boolean).join(', '));
    const label = sprintf(__('Colour %d', 'arcade-elements'), index + 1);
    const [button, face] = value
      ? [{ label, style: { paddingInline: 4 } }, indicator(value)]
      : [{ variant: 'secondary' }, __('Add a colour', 'arcade-elements')];
    // By its key, the last button becomes the new colour's, and its picker stays open.
    return h(ColourButton, { key: index, value, onChange, button }, face);
  }

  return [
    h(Line, { key: 'typed', ...props }),
    items && h('div', { key: 'swatches', style: WRAPPING_ROW }, [...items, ''].map(swatch)),
  ];
}
