// The fields that only a leaderboard and a prize on its server have.
import type { Problem } from '../../../components/core/options.js';
import { request } from '../../../components/page/server/client.js';
import { games, origin } from './catalog.js';
import { fieldProblem, Line, type FieldProps } from './fields.js';
import { addressIn, pasted, readLeaderboard } from './leaderboard-settings.js';
import { prizeProblems, serverIn } from './prize-settings.js';
import { __, components, element, h, sprintf, type Drawn } from './wordpress.js';

/** Has a field repeat what is wrong with its value. */
export const checked =
  (Field: (props: FieldProps) => Drawn) =>
  (props: FieldProps): Drawn => {
    const given = { [props.control.name]: props.value };
    const problems: Problem[] = prizeProblems(given);
    readLeaderboard(given, problems);
    return [h(Field, { key: 'typed', ...props }), problems.map(fieldProblem)];
  };

export const CheckedLine = checked(Line);

/** It only reads a list. A browser does not say whether a server is away or forbids this site. */
async function verdictOn(server: string): Promise<string> {
  const { answer, refusal } = await request(`${server}/v1/lists/${games[0].tag}`);
  if (answer) return __('The server answers this site.', 'arcade-elements');
  if (refusal) return sprintf(__('The server refused: %s', 'arcade-elements'), refusal.error);
  return __(
    'No leaderboard answers. Check the address, that the server is running, and its --origin.',
    'arcade-elements',
  );
}

/** The editor's only request to a server, made when the button is pressed. */
function ServerCheck({ server }: { server: string }): Drawn {
  const [verdict, setVerdict] = element.useState('');
  async function onClick(): Promise<void> {
    setVerdict(__('Asking…', 'arcade-elements'));
    setVerdict(await verdictOn(server));
  }
  const button = { variant: 'secondary', __next40pxDefaultSize: true, disabled: !server, onClick };
  return [
    h(components.Button, { key: 'ask', ...button }, __('Check the server', 'arcade-elements')),
    h('p', { key: 'verdict', role: 'status', style: { margin: '8px 0 0' } }, verdict),
  ];
}

export function Server(props: FieldProps): Drawn {
  const server = serverIn(pasted(props.value));
  const field = h(CheckedLine, { key: 'typed', ...props });
  if (!addressIn(props.value)) return [field];
  const flag = { style: { display: 'block', marginTop: 4, overflowWrap: 'anywhere' } };
  return [
    field,
    h(
      'p',
      { key: 'origin', style: { margin: '12px 0' } },
      __('The server must be started with this site’s name:', 'arcade-elements'),
      h('code', flag, `--origin ${origin}`),
    ),
    // Another address begins with no verdict.
    h(ServerCheck, { key: `check ${server}`, server }),
  ];
}
