import { html, nothing, type TemplateResult } from 'lit';
import type { Chip, Context } from '../contracts/feature.js';
import { button } from './buttons.js';

/** The chips of the row above the board, or the `slight` ones that ride on the board's edge. */
export function drawChips(
  { state, stage: { say } }: Context,
  all: (Chip | undefined)[],
  afloat: boolean,
): TemplateResult | typeof nothing {
  // A bare board has no room for a row.
  const chips = all.map((chip) => !!(chip?.slight || state.bare) === afloat && chip);
  if (!chips.some(Boolean)) return nothing;

  function draw({ label, value, short, part, slight, urgent, exit }: Chip): TemplateResult {
    const chip = html`<p
      class="chip ${slight ? 'slight' : ''} ${urgent ? 'urgent' : ''}"
      part=${part ?? nothing}
    >
      ${label && html`<span>${label}</span>`}
      <b class=${short ? 'long' : ''}>${value}</b>${short && html`<b class="short">${short}</b>`}
    </p>`;
    return exit ? html`<div class="aside">${button(say, exit, 'exit')}${chip}</div>` : chip;
  }

  return html`<div class=${afloat ? 'riders' : 'strip'}>
    ${chips.map((chip) => (chip ? draw(chip) : nothing))}
  </div>`;
}
