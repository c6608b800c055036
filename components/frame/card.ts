import { html, nothing, type TemplateResult } from 'lit';
import type { Card, Context } from '../contracts/feature.js';
import type { Say } from '../contracts/presentation.js';
import { button } from './buttons.js';

/** A lone button or a count goes among the buttons. For more, the board makes room. */
export function isSmall({ state }: Context, { kind, detail, notes, own }: Card): boolean {
  // A bare board has only Start while it waits, unless two players must be told their keys.
  const alone = state.bare && kind === 'ready' && state.shown.world.options.players !== 2;
  return !((detail && !alone) || notes || own?.filled || kind === 'recorded');
}

export function drawCard(
  say: Say,
  { kind, title, result, badge, detail, notes, own, link, buttons }: Card,
): TemplateResult {
  let labels = 2;
  // Only so many labels fit in a row, beside the icons of the rest.
  const lesser = (): string => (--labels > 0 ? '' : 'brief');
  return html`<div class="veil ${kind}">
    <div class="message" part="message">
      <div class="words">
        ${title && html`<p class="headline">${title}</p>`}
        ${result && html`<p class="result">${result} ${badge && html`<span class="badge">${badge}</span>`}</p>`}
        ${typeof detail === 'string' ? detail && html`<p>${detail}</p>` : detail}
        ${notes?.map((note) => (note ? html`<p class="note">${note}</p>` : nothing))}
      </div>
      ${own?.markup}${link && button(say, link, 'link')}
      <div class="choices">
        ${buttons.map((choice, index) => (choice ? button(say, choice, index ? lesser() : 'primary') : nothing))}
      </div>
    </div>
  </div>`;
}
