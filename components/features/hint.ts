import type { Session } from '../cabinet/state.js';
import { withConsent } from '../contracts/consent.js';
import type { Chip, Feature } from '../contracts/feature.js';
import { partsOf } from '../core/codebook.js';
import { bearingOf } from '../core/controls.js';
import type { Action } from '../core/rules.js';

const ICON = 'M9.5 17c0-3-3-3.5-3-7.5a5.5 5.5 0 0 1 11 0c0 4-3 4.5-3 7.5zM10.5 20.5h3';

/** How long a hint stays up in a real-time game, in game time. */
const HINT_MS = 700;
const LEAN_MS = 350;

/** Shows and says the bot's choice: by its name, and with an arrow if it is a direction. */
export const hint: Feature = (context) => {
  const { state, ask, on, presentation, stage, redraw } = context;
  /** The hint on show, and the steps for which it holds. */
  let showing: { action: Action; session: Session; from: number; until: number } | undefined;

  function inWords(action: Action): string {
    const [name, argument = ''] = partsOf(action);
    const own = `${presentation.name}.${name}`;
    const keys = bearingOf(state.own.rules.controls, name)?.split('-') ?? [
      own in presentation.text ? own : name,
    ];
    return keys.map((key) => stage.say(key, { argument })).join(', ');
  }

  const chip = (action: Action): Chip => ({
    kind: 'hint',
    bearing: bearingOf(state.own.rules.controls, partsOf(action)[0]),
    value: stage.say('hinted', { action: inWords(action) }),
  });

  /** The player's eyes are on the board, so it leans that way. */
  function lean(bearing = ''): void {
    const shift = (less: string, more: string): number =>
      8 * (+bearing.includes(more) - +bearing.includes(less));
    const leant = `translate(${shift('left', 'right')}px,${shift('up', 'down')}px)`;
    if (!stage.calm) stage.board.animate({ transform: ['none', leant, 'none'] }, LEAN_MS);
  }

  function dropIfStale(): void {
    if (!showing) return;
    const { session, from, until } = showing;
    const { step, status } = session.world;
    if (
      session === state.shown &&
      !state.concealed &&
      status === 'playing' &&
      step >= from &&
      step <= until
    )
      return;
    showing = undefined;
    redraw();
  }

  async function show(): Promise<void> {
    const session = state.own;
    const from = session.world.step;
    const action = (await ask.hint()) ?? session.rules.controls.hold?.rest;
    if (!action) return;
    const steps = session.realTime ? HINT_MS / session.rules.tickTime!(session.world) : 0;
    showing = { action, session, from, until: from + steps };
    dropIfStale();
    if (!showing) return;
    const { value, bearing } = chip(action);
    ask.announce(value);
    lean(bearing);
    redraw();
  }

  const { press, sheet } = withConsent(context, 'hint', show);
  const isIdle = (): boolean =>
    state.own.world.status !== 'playing' || state.concealed || state.barred;

  on('changed', dropIfStale);
  return {
    sheet,
    hinted: () => showing,
    chips: () => showing && chip(showing.action),
    commands: () =>
      state.has('hint') &&
      !state.watched && {
        name: 'hint',
        part: 'hint',
        keys: ['H'],
        icon: ICON,
        idle: isIdle(),
        place: state.botPlays ? undefined : 'start',
        press: () => isIdle() || press(),
      },
  };
};
