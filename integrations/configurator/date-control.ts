import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { note, textInput, valueOf, type Entry } from './controls.js';
import { momentInWords, readMoment } from './timetable.js';

const CALENDAR = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M4 6h16v14H4zM4 11h16M8 3v5M16 3v5" />
</svg>`;

function openPicker({ currentTarget }: Event): void {
  ((currentTarget as Element).nextElementSibling as HTMLInputElement).showPicker();
}

/** A date is typed or pasted in any form that a game reads, or picked. The note says how it was read. */
export function dateControl(entry: Entry): TemplateResult {
  const { name, kind, label, help, value, placeholder, set } = entry;
  const read = readMoment(value);
  const [day, time = ''] = read.split('T');
  const hasTime = kind === 'moment';
  const pick = (...parts: string[]): void => set(parts[0] && parts.filter(Boolean).join(' '));
  // With no `live`, since a time that is half typed has no value yet.
  const clock = html`<input
    type="time"
    aria-label="${label}: time of day"
    ?disabled=${!day}
    .value=${time}
    @input=${(event: Event) => pick(day, valueOf(event))}
  />`;
  return html`<div class="field wide">
    <label for="field-${name}">${label}</label>
    <div class="entry dated">
      ${textInput({ ...entry, placeholder: placeholder || 'YYYY-MM-DD' })}
      <span class="picker">
        <button type="button" class="adder" aria-label="${label}: pick a day" @click=${openPicker}>
          ${CALENDAR}
        </button>
        <input
          type="date"
          tabindex="-1"
          aria-hidden="true"
          .value=${live(day)}
          @change=${(event: Event) => pick(valueOf(event), hasTime ? time : '')}
        />
      </span>
      ${hasTime ? clock : nothing}
    </div>
    ${note({ ...entry, help: read ? `${momentInWords(read)}. ${help}` : help })}
  </div>`;
}
