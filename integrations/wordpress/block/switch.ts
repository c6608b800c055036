// Settings that are on or off.
import { toggle } from '../../../components/core/option-kinds.js';
import { NO_MARGIN, type FieldProps } from './fields.js';
import { components, h, type Drawn } from './wordpress.js';

interface ToggleProps {
  label: string;
  help: string;
  checked: boolean;
  onChange(on: boolean): void;
}

/** Undefined for text that says neither. */
export const readSwitch = (text: string): boolean | undefined =>
  toggle(false).read(text.trim().toLowerCase(), text);

export const Toggle = (props: ToggleProps): Drawn =>
  h(components.ToggleControl, { ...NO_MARGIN, ...props });

/** For a setting that is off by default. */
export const Switch = ({ control: { label, help }, value, onChange }: FieldProps): Drawn =>
  h(Toggle, {
    label,
    help,
    checked: !!readSwitch(value),
    onChange: (on: boolean) => onChange(on ? 'on' : ''),
  });
