import { html, nothing, type TemplateResult } from 'lit';
import type { Chip, Context } from '../contracts/feature.js';
import { ARROW, icon } from '../page/icons.js';
import { button } from './buttons.js';

/** The chips of the row above the board, or else those that are `tucked` among the buttons. */
export function drawChips(
  { state, stage: { say } }: Context,
  all: (Chip | undefined)[],
  tucked: boolean,
): unknown[] {
  function draw({ label, value, short, part, kind, bearing, exit }: Chip): TemplateResult {
    // Without its role, Chromium drops a paragraph that is a flex box.
    const chip = html`<p role="paragraph" class="chip ${kind} ${bearing}" part=${part ?? nothing}>
      ${bearing && icon(ARROW)}${label && html`<span>${label}</span>`}
      <b class=${short ? 'long' : ''}>${value}</b>${short && html`<b class="short">${short}</b>`}
    </p>`;
    return exit ? html`<div class="aside">${button(say, exit, 'exit')}${chip}</div>` : chip;
  }

  // A bare board has no row.
  const isTucked = ({ kind }: Chip): boolean => kind === 'slight' || kind === 'hint' || state.bare;
  return all.map((chip) => (chip && isTucked(chip) === tucked ? draw(chip) : undefined));
}
