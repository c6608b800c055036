import { html, nothing, type TemplateResult } from 'lit';
import { titleOf, type Context } from '../contracts/feature.js';
import { berthOf, drawCard } from './card.js';
import { drawHeader } from './header.js';
import { drawSheet } from './sheet.js';
import { drawChips } from './strip.js';
import { drawToolbar, drawVitalTools, menuSheet } from './toolbar.js';

/** A board that cannot be used is shown in the element, because the page would look wrong anyway. */
function drawProblems({ state }: Context): TemplateResult[] {
  return state.problems
    .filter(({ name }) => name === 'position' || name === 'replay')
    .map(({ message }) => html`<p class="notice" role="alert" lang="en">${message}</p>`);
}

/** Draws the cabinet's state and what the features offer. The board and the panel are the view's. */
export function drawFrame(context: Context): TemplateResult {
  const { state, stage, presentation, offered } = context;
  const { say } = stage;
  const { theme } = state.settings;
  const title = titleOf(context);
  const toolbar = state.has('toolbar');
  const card = offered('card').find(Boolean);
  const berth = card && berthOf(context, card);
  const [docked, loose] = [true, false].map((inToolbar) =>
    card && (berth === 'toolbar') === inToolbar ? drawCard(say, card) : undefined,
  );
  const sheet = offered('sheet').find(Boolean) ?? menuSheet(context);
  const chips = offered('chips');
  const pad = offered('pad');
  const padded = pad.some(Boolean);
  return html`<div
    class="frame"
    part="frame"
    role="group"
    aria-label=${title}
    lang=${stage.wording.lang}
    translate="no"
    data-card=${card?.kind ?? nothing}
    data-berth=${berth ?? nothing}
    ?data-festive=${card?.festive}
    ?data-urgent=${!card && chips.some((chip) => chip?.urgent)}
    ?data-duel=${state.shown.world.options.players === 2}
    ?data-far=${state.attention.far}
    ?data-dark=${theme === 'auto' ? state.surroundings.dark : theme === 'dark'}
    ?data-engaged=${stage.engaged}
    ?data-bot=${state.botPlays}
    ?data-padded=${padded}
    ?data-bare=${state.bare}
    ?data-concealed=${state.concealed}
  >
    ${drawProblems(context)}
    <div class="layout" ?inert=${!!sheet}>
      ${drawHeader(context, title)}${drawChips(context, chips, false)}
      <div class="stage">
        <div
          class="board"
          part="board"
          tabindex="0"
          role="application"
          aria-label="${title}: ${say('board')}"
          aria-describedby="keys"
        ></div>
        ${offered('overBoard')}${loose}${drawChips(context, chips, true)}
        ${toolbar ? nothing : drawVitalTools(context)}
      </div>
      ${padded ? html`<div class="pad" part="pad">${pad}</div>` : nothing}
      ${toolbar ? drawToolbar(context, docked) : nothing}
      <div class="unseen">${offered('readout')}</div>
    </div>
    ${offered('overFrame')}${sheet && drawSheet(context, sheet)}
    <p hidden id="keys">${say(`${presentation.name}.keys`)} ${offered('spokenHelp').join(' ')}</p>
    ${offered('speech')}
  </div>`;
}
