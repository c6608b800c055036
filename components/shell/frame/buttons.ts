import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from './icons.js';

export interface Button {
  label: string;
  press(): unknown;
  icon?: IconName;
  /** Classes: `tool` shows the icon alone, `primary` is the one that Enter presses. */
  kind?: string;
  part?: string;
  /** Shown as unavailable, but still focusable, so that focus is not lost when it becomes so. */
  idle?: boolean;
  on?: boolean;
}

export function button({
  label,
  press,
  kind = '',
  part,
  idle,
  on,
  ...rest
}: Button): TemplateResult {
  const tool = kind.includes('tool');
  return html`<button
    class=${kind}
    part=${part ?? nothing}
    title=${tool ? label : nothing}
    aria-label=${tool ? label : nothing}
    aria-disabled=${idle || nothing}
    aria-pressed=${on ?? nothing}
    @click=${press}
  >
    ${rest.icon && icon(rest.icon)}${tool ? nothing : html`<span>${label}</span>`}
  </button>`;
}
