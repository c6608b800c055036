import { html, nothing, type TemplateResult } from 'lit';
import type { Button } from '../contracts/feature.js';
import type { Say } from '../contracts/presentation.js';
import { icon } from '../page/icons.js';
import { isOver } from '../page/pointer.js';

let previous: { name: string; x: number; y: number } | undefined;

/** False for the second half of a double tap, if the first put this button under the finger. */
function isMeant(name: string, { detail, x, y, currentTarget }: MouseEvent): boolean {
  const other = detail > 1 && previous?.name !== name && previous;
  if (other && isOver(currentTarget as Element, other)) return false;
  previous = { name, x, y };
  return true;
}

/** `kind` is its classes: `tool` and `brief` show the icon alone, and `primary` stands out. */
export function button(say: Say, given: Button, kind = ''): TemplateResult {
  const { name, label = say(name), sign, flash, part, idle, spare, on, press } = given;
  const tool = /tool|brief/.test(kind);
  return html`<button
    class=${spare ? `${kind} spare` : kind}
    part=${part ?? nothing}
    title=${tool ? label : nothing}
    aria-label=${tool ? (flash ?? label) : nothing}
    aria-disabled=${idle || nothing}
    aria-pressed=${on ?? nothing}
    @click=${(event: MouseEvent) => isMeant(name, event) && press()}
  >
    ${given.icon ? icon(given.icon) : sign}${tool ? nothing : html`<span>${label}</span>`}
    ${flash && html`<b class="flash">${flash}</b>`}
  </button>`;
}
