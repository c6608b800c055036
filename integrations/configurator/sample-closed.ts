// The preview is always open. These say so, and show the game as it is before it opens.
import { html, nothing, type TemplateResult } from 'lit';
import { today } from '../../components/cabinet/calendar.js';
import { isEarly, opening } from '../../components/cabinet/schedule.js';
import type { ArcadeElement } from '../../components/element/element.js';
import type { Draft } from './draft.js';
import type { Project } from './project.js';
import { dayAfter, dayInWords } from './timetable.js';

export const opensLater = ({ reading }: Draft): boolean => !!opening(reading.settings);

/** One that has opened by now is shown as if it opened tomorrow. */
export function sampleClosed(draft: Draft): ArcadeElement {
  const { settings } = draft.reading;
  const { date, from } = isEarly(settings)
    ? settings
    : { date: '', from: dayAfter(today(settings.timezone)) };
  return Object.assign(draft.copy(), { date, from, autoplay: false, replay: null });
}

export function previewNote({ draft, isDated }: Project): TemplateResult | typeof nothing {
  const { date, from, until } = draft.reading.settings;
  if (!date && !from && !until) return nothing;
  return html`<p class="aside dates-note">
    ${date && `This is the game of ${dayInWords(date)}.`} The preview is always open, and your code
    keeps the dates. ${isDated ? 'Visitors also get a row of days above the game.' : nothing}
  </p>`;
}
