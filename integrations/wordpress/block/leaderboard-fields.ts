// The switch and the address, which are two sides of the one setting `leaderboard`.
import { deskLink } from './desk-link.js';
import type { Editing } from './editing.js';
import type { FieldProps } from './fields.js';
import { addressIn, isSwitchedOn } from './leaderboard-settings.js';
import { Server } from './server-fields.js';
import { exchange } from './set-aside.js';
import { Toggle } from './switch.js';
import { __, element, h, type Drawn } from './wordpress.js';

export function LeaderboardSwitch({ clientId, settings, change }: Editing): Drawn {
  const { leaderboard: value } = settings;
  const [checked, address] = [isSwitchedOn(value), addressIn(value)];
  function onChange(on: boolean): void {
    const before = exchange(clientId, 'leaderboard', address);
    change({ leaderboard: on ? before || 'on' : '' });
  }
  const label = __('Leaderboard', 'arcade-elements');
  const help = address
    ? __('A server of your own keeps the scores.', 'arcade-elements')
    : __('Lists your readers’ best scores. This site keeps them.', 'arcade-elements');
  return [
    h(Toggle, { key: 'switch', label, help, checked, onChange }),
    checked && !address && deskLink(__('See scores and who may play', 'arcade-elements')),
  ];
}

export function LeaderboardServer({ control, value, onChange }: FieldProps): Drawn {
  // An address may begin with a word of the switch, as online.example.com and 127.0.0.1 do.
  const [typed, setTyped] = element.useState('');
  return h(Server, {
    control,
    value: addressIn(value) || value === typed ? value : '',
    onChange(text: string): void {
      setTyped(text.trim() && text);
      onChange(text.trim() ? text : isSwitchedOn(value) ? 'on' : '');
    },
  });
}
