// The fields that only a daily game has.
import { timezone } from './catalog.js';
import type { Editing } from './editing.js';
import { Line, type FieldProps } from './fields.js';
import { exchange } from './set-aside.js';
import { Toggle } from './switch.js';
import { __, components, h, sprintf, type Drawn } from './wordpress.js';

export const isDaily = (seed: string): boolean => seed.trim().toLowerCase() === 'daily';

/** Another way to set the seed. */
export function Daily({ clientId, settings, implied, change }: Editing): Drawn {
  const { seed = '' } = settings;
  function onChange(on: boolean): void {
    const before = exchange(clientId, 'seed', on ? seed : '');
    // A game's own day is that of UTC, and the field that says so is out of view.
    const zone = !settings.timezone && !implied.timezone && { timezone };
    change(on ? { seed: 'daily', ...zone } : { seed: before });
  }
  return h(Toggle, {
    label: __('A new game each day', 'arcade-elements'),
    help: __('All your readers get the same one.', 'arcade-elements'),
    checked: isDaily(seed),
    onChange,
  });
}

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
