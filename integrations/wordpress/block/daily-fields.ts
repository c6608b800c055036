// The fields that only a daily game has.
import { timezone } from './catalog.js';
import { Line, NO_MARGIN, type FieldProps } from './fields.js';
import { __, components, h, sprintf, type Drawn } from './wordpress.js';

/** Another way to set the seed. */
export const Daily = ({ value, onChange }: Omit<FieldProps, 'control'>): Drawn =>
  h(components.CheckboxControl, {
    ...NO_MARGIN,
    label: __('A new game each day', 'arcade-elements'),
    help: __('The same for every visitor. It sets the seed to “daily”.', 'arcade-elements'),
    checked: value.trim().toLowerCase() === 'daily',
    onChange: (on: boolean) => onChange(on ? 'daily' : ''),
  });

export function Zone(props: FieldProps): Drawn {
  const button = {
    key: 'site',
    variant: 'link',
    style: { marginTop: 8 },
    onClick: () => props.onChange(timezone),
  };
  const offer = sprintf(__('Use the site’s zone: %s', 'arcade-elements'), timezone);
  return [h(Line, { key: 'typed', ...props }), h(components.Button, button, offer)];
}
