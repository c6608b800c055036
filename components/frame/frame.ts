import { html, nothing, type TemplateResult } from 'lit';
import { titleOf, type Context } from '../contracts/feature.js';
import { drawCard, isSmall } from './card.js';
import { drawHeader } from './header.js';
import { drawSheet } from './sheet.js';
import { drawChips } from './strip.js';
import { drawToolbar, drawVitalTools, menuSheet } from './toolbar.js';

/** A board or a date that cannot be used is shown in the element, because the page would look wrong anyway. */
function drawProblems({ state }: Context): TemplateResult[] {
  return state.problems
    .filter(({ name }) => /^(position|replay|date|from|until)$/.test(name))
    .map(({ message }) => html`<p class="notice" role="alert" lang="en">${message}</p>`);
}

/**
 * Draws the cabinet's state and what the features offer. The board and the panel are the view's.
 * Screen readers hand the arrow keys to a grid's cell. The grid has the name, as an audit would find
 * a label on the cell at odds with the tiles that it shows.
 */
export function drawFrame(context: Context): TemplateResult {
  const { state, stage, offered } = context;
  const { say } = stage;
  const { theme } = state.settings;
  const title = titleOf(context);
  const toolbar = state.has('toolbar');
  const card = offered('card').find(Boolean);
  const small = card && isSmall(context, card);
  const drawn = card && drawCard(say, card);
  const sheet = offered('sheet').find(Boolean) ?? menuSheet(context);
  const chips = offered('chips');
  const strip = drawChips(context, chips, false);
  const gap = html`<div class="gap">
    <div class="chips">${stage.tray}${drawChips(context, chips, true)}</div>
    ${small ? drawn : nothing}
  </div>`;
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
    data-berth=${card ? (small ? 'gap' : 'ledge') : nothing}
    ?data-festive=${card?.festive}
    ?data-urgent=${!card && chips.some((chip) => chip?.kind === 'urgent')}
    ?data-duel=${state.shown.world.options.players === 2}
    ?data-far=${state.attention.far}
    ?data-dark=${theme === 'auto' ? state.surroundings.dark : theme === 'dark'}
    ?data-engaged=${stage.engaged}
    ?data-bot=${state.botPlays}
    ?data-padded=${padded}
    ?data-bare=${state.bare}
    ?data-concealed=${state.concealed}
  >
    <h2 class="unseen">${title}</h2>
    ${drawProblems(context)}
    <div class="layout" ?inert=${!!sheet}>
      ${drawHeader(context, title)}
      ${strip.some(Boolean) ? html`<div class="strip">${strip}</div>` : nothing}
      <div class="stage">
        <div role="grid" aria-label="${title}: ${say('board')}">
          <div role="row">
            <div
              class="board"
              part="board"
              tabindex="0"
              role="gridcell"
              aria-describedby="keys"
            ></div>
          </div>
        </div>
        ${offered('overBoard')}
        <div class="ledge">
          ${offered('notice')}${small ? nothing : drawn}
          ${toolbar ? nothing : drawVitalTools(context, gap)}
        </div>
      </div>
      ${padded ? html`<div class="pad" part="pad">${pad}</div>` : nothing}
      ${toolbar ? drawToolbar(context, gap) : nothing}
      <div class="unseen">${offered('readout')}</div>
    </div>
    ${sheet && drawSheet(context, sheet)}
    <p hidden id="keys">${offered('spokenHelp')}</p>
    ${offered('speech')}
  </div>`;
}
