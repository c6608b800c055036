import { css, html, nothing, type TemplateResult } from 'lit';
import { dateOf, DAY_MS, dayNumber, today } from '../../cabinet/calendar.js';
import { recentResults, resultsOf } from '../../contracts/earnings.js';
import type { Context } from '../../contracts/feature.js';
import { indexes } from '../../core/grid.js';
import { ARROW, icon, PLAY, TICK } from '../../page/icons.js';
import { LATE, markOn, OFF, PLAYED, WON } from '../../results/days.js';
import { drawResults } from './sheet.js';

const DAYS_SHOWN = 28;

/** The text key of a mark, which is also its class. */
const KEYS: Record<string, string> = { [LATE]: 'late', [PLAYED]: 'played', [WON]: 'wins' };

/** Where the visitor is in the calendar. */
export interface Place {
  /** How many days before today it ends. */
  back: number;
  chosen?: number;
}

/** Four weeks, and under them what the chosen day came to. */
export function drawCalendar(context: Context, place: Place): TemplateResult {
  const { state, ask, stage, redraw } = context;
  const { say, wording } = stage;
  const { options, settings } = state;
  const { days } = resultsOf(context).record;
  const results = recentResults(context);
  const now = dayNumber(today(settings.timezone));
  const first = now - place.back - DAYS_SHOWN + 1;
  const { chosen } = place;

  const name = (day: number, style?: Intl.DateTimeFormatOptions): string =>
    wording.day(day * DAY_MS, style);
  const resultsOn = (day: number): typeof results =>
    results.filter((each) => each.day === dateOf(day));
  const isPlayable = (day: number): boolean =>
    options.seed === 'daily' &&
    state.has('archive') &&
    day < now &&
    markOn(days, day) < PLAYED &&
    dateOf(day) >= settings.from.slice(0, 10);

  function choose(day: number): void {
    place.chosen = day === chosen ? undefined : day;
    // There is nothing to show of a day that was missed.
    if (resultsOn(day)[0]) redraw();
    else ask.playDay(dateOf(day));
  }

  function turn(way: string, side: string, back: number): TemplateResult {
    const press = (): void => {
      place.back = Math.max(0, back);
      redraw();
    };
    return html`<button
      class="tool ${side}"
      aria-label=${say(way)}
      aria-disabled=${back < 0 || nothing}
      @click=${press}
    >
      ${icon(ARROW)}
    </button>`;
  }

  function cell(day: number): TemplateResult {
    const mark = markOn(days, day);
    const key = KEYS[mark];
    return html`<button
      class="day ${key}"
      ?data-off=${mark === OFF}
      aria-label="${name(day)}${key && `: ${say(key)}`}"
      aria-current=${day === now ? 'date' : nothing}
      aria-pressed=${day === chosen}
      ?disabled=${!isPlayable(day) && !resultsOn(day)[0]}
      @click=${() => choose(day)}
    >
      ${name(day, { day: 'numeric' })}${mark === WON ? icon(TICK) : isPlayable(day) ? icon(PLAY) : undefined}
    </button>`;
  }

  return html`<div class="weeks" role="group" aria-label=${say('weeks')}>
      ${turn('earlier', 'left', place.back + DAYS_SHOWN)}
      <b>${name(first)} – ${name(first + DAYS_SHOWN - 1)}</b>
      ${turn('later', 'right', place.back - DAYS_SHOWN)}
      ${indexes(7).map((day) => html`<span aria-hidden="true">${name(first + day, { weekday: 'narrow' })}</span>`)}
      ${indexes(DAYS_SHOWN).map((day) => cell(first + day))}
    </div>
    ${chosen && drawResults(context, name(chosen), resultsOn(chosen))}
    ${
      chosen && isPlayable(chosen)
        ? html`<button class="primary" @click=${() => ask.playDay(dateOf(chosen))}>
            ${icon(PLAY)}${say('play')}
          </button>`
        : undefined
    }`;
}

export const calendarStyles = css`
  .weeks {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    align-items: center;
    margin: -8px -12px 0;
    color: var(--_soft);
    font-size: 12px;
    text-align: center;
  }

  .weeks b {
    grid-column: span 5;
  }

  .weeks button {
    gap: 2px;
    min-width: 0;
    padding: 0;
    border: 2px solid var(--_paper);
  }

  .day {
    color: var(--_ink);
  }

  .day:disabled {
    color: inherit;
    cursor: default;
  }

  .day[data-off] {
    background: none;
  }

  .day[aria-current] {
    text-decoration: underline;
  }

  .day[aria-pressed='true'] {
    border-color: var(--_ink);
  }

  .late {
    box-shadow: inset 0 -4px var(--_line);
  }

  .played {
    box-shadow: inset 0 -4px var(--_mark);
  }

  .weeks .day.wins {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .day .icon {
    width: 11px;
    stroke-width: 4;
  }
`;
