import { html, nothing, type TemplateResult } from 'lit';
import type { Card, Context } from '../contracts/feature.js';
import type { Say } from '../contracts/presentation.js';
import { button } from './buttons.js';

/** A lone Start is in the `toolbar`, and a few words are `afloat`. For more, the board makes room. */
export type Berth = 'toolbar' | 'afloat' | 'below';

export function berthOf({ state }: Context, { kind, detail, notes, own }: Card): Berth {
  // A bare board reaches its edges while it waits, unless two players must be told their keys.
  const alone = state.bare && kind === 'ready' && state.shown.world.options.players !== 2;
  if ((detail && !alone) || notes || own?.filled || kind === 'recorded') return 'below';
  return kind === 'ready' && state.has('toolbar') ? 'toolbar' : 'afloat';
}

export function drawCard(
  say: Say,
  { kind, title, result, badge, detail, notes, own, link, buttons }: Card,
): TemplateResult {
  let labels = 2;
  // Only so many labels fit in a row, beside the icons of the rest.
  const lesser = (): string => (--labels > 0 ? '' : 'brief');
  return html`<div class="veil ${kind} ${detail ? 'told' : ''}">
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
