import { css, html, type TemplateResult } from 'lit';
import type { Session } from '../cabinet/state.js';
import { withConsent } from '../contracts/consent.js';
import type { Feature } from '../contracts/feature.js';
import { partsOf } from '../core/codebook.js';
import { bearingOf } from '../core/controls.js';
import type { Action } from '../core/rules.js';
import { ARROW, icon } from '../page/icons.js';

const ICON = 'M9.5 17c0-3-3-3.5-3-7.5a5.5 5.5 0 0 1 11 0c0 4-3 4.5-3 7.5zM10.5 20.5h3';

/** How long a hint stays up in a real-time game, in game time. */
const HINT_MS = 700;

/** Shows and says the bot's choice: as an arrow if it is a direction, or else by its name. */
export const hint: Feature = (context) => {
  const { state, ask, on, presentation, stage, redraw } = context;
  /** The hint on the board, and the steps for which it holds. */
  let showing: { action: Action; session: Session; from: number; until: number } | undefined;

  function inWords(action: Action): string {
    const [name, argument = ''] = partsOf(action);
    const own = `${presentation.name}.${name}`;
    const keys = bearingOf(state.own.rules.controls, name)?.split('-') ?? [
      own in presentation.text ? own : name,
    ];
    return keys.map((key) => stage.say(key, { argument })).join(', ');
  }

  function draw(action: Action): TemplateResult {
    const bearing = bearingOf(state.own.rules.controls, partsOf(action)[0]);
    return html`<div class="hint ${bearing ?? ''}" aria-hidden="true">
      ${bearing ? icon(ARROW) : inWords(action)}
    </div>`;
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
    if (showing) ask.announce(stage.say('hinted', { action: inWords(action) }));
    redraw();
  }

  const { press, sheet } = withConsent(context, 'hint', show);
  const isIdle = (): boolean =>
    state.own.world.status !== 'playing' || state.concealed || state.barred;

  on('changed', dropIfStale);
  return {
    sheet,
    hinted: () => showing,
    overBoard: () => showing && draw(showing.action),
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

hint.styles = css`
  .hint {
    position: absolute;
    inset: 0;
    margin: auto;
    width: fit-content;
    height: fit-content;
    padding: 10px;
    border-radius: 40px;
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow:
      0 0 0 3px var(--_paper),
      0 4px 14px #0006;
    font-weight: 700;
    pointer-events: none;
  }

  .hint .icon {
    display: block;
    width: 30px;
    height: 30px;
    stroke-width: 3;
  }
`;
