import { html, nothing, type TemplateResult } from 'lit';
import type { Button } from '../contracts/feature.js';
import type { Say } from '../contracts/presentation.js';
import { icon } from '../page/icons.js';

/** `kind` is its classes: `tool` shows the icon alone, and `primary` stands out. */
export function button(say: Say, given: Button, kind = ''): TemplateResult {
  const { name, label = say(name), sign, part, idle, on, press } = given;
  const tool = kind.includes('tool');
  return html`<button
    class=${kind}
    part=${part ?? nothing}
    title=${tool ? label : nothing}
    aria-label=${tool ? label : nothing}
    aria-disabled=${idle || nothing}
    aria-pressed=${on ?? nothing}
    @click=${() => press()}
  >
    ${given.icon ? icon(given.icon) : sign}${tool ? nothing : html`<span>${label}</span>`}
  </button>`;
}
