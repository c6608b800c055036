// The box into which an owner pastes the one-time codes that this site is to keep.
import { drafts, sendCodes, typeCodes } from './code-drafts.js';
import { useCount } from './code-stock.js';
import { deskLink } from './desk-link.js';
import { fieldProblem, helpLine, NO_MARGIN, WRAPPING_ROW } from './fields.js';
import type { Prize } from './prize-settings.js';
import { __, components, element, h, sprintf, type Drawn } from './wordpress.js';

interface CodesProps {
  clientId: string;
  prize: Prize;
}

export const CODES_LABEL = __('One-time codes', 'arcade-elements');

const HELP = __(
  'Paste a list or your shop’s export. Each winner gets one. They are kept on this site, not in the post.',
  'arcade-elements',
);

const ON_SERVER = __(
  'This block uses a server of your own, so add them there. Enter their name under Prize options.',
  'arcade-elements',
);

export function Codes({ clientId, prize }: CodesProps): Drawn {
  const { text, isSending, outcome, failure } = drafts.use(clientId);
  const { stock, refusal } = useCount(prize.siteList);
  const send = (): void => void sendCodes(clientId);
  // A field that is removed while it has the focus reports no blur.
  element.useEffect(() => send, [clientId]);

  if (prize.hasServer && !text) {
    return [
      h(components.BaseControl.VisualLabel, { key: 'label' }, CODES_LABEL),
      helpLine(ON_SERVER),
    ];
  }

  const box = h(components.TextareaControl, {
    ...NO_MARGIN,
    key: 'box',
    label: CODES_LABEL,
    help: HELP,
    rows: 3,
    spellCheck: false,
    autoCapitalize: 'off',
    readOnly: isSending,
    value: text,
    onChange: (typed: string) => typeCodes(clientId, typed),
    // A look at another window, halfway through a code, leaves the box as the active element.
    onBlur: ({ target }: FocusEvent) => document.activeElement !== target && send(),
  });
  const button = {
    variant: 'secondary',
    __next40pxDefaultSize: true,
    isBusy: isSending,
    'aria-disabled': !text.trim(),
    onClick: send,
  };
  const counts = __('%1$d left, %2$d claimed', 'arcade-elements');
  const message = failure ?? refusal;
  return [
    box,
    h(
      'div',
      { key: 'add', style: { ...WRAPPING_ROW, gap: 12, marginTop: 8 } },
      h(components.Button, button, __('Add codes', 'arcade-elements')),
      stock && h('span', null, sprintf(counts, stock.left, stock.claims)),
    ),
    h('p', { key: 'outcome', role: 'status', style: { margin: outcome ? '8px 0 0' : 0 } }, outcome),
    !!message && fieldProblem({ name: 'codes', message }),
    !!prize.siteList && deskLink(__('See claims and who may play', 'arcade-elements')),
  ];
}
