import { css, html, type TemplateResult } from 'lit';
import { DAY_MS, dayNumber, today } from '../../cabinet/calendar.js';
import { resultsOf, statsOf } from '../../contracts/earnings.js';
import type { Context } from '../../contracts/feature.js';
import { indexes } from '../../core/grid.js';
import { icon, TICK } from '../../page/icons.js';
import { markOn, PLAYED, WON } from '../../results/days.js';

const DAYS_SHOWN = 28;

const KEYS: Record<string, string> = { [PLAYED]: 'played', [WON]: 'wins' };

/** The last weeks, with today in the last place. */
function drawWeeks(context: Context): TemplateResult {
  const { say, wording } = context.stage;
  const { days } = resultsOf(context).book;
  const first = dayNumber(today(context.state.settings.timezone)) - DAYS_SHOWN + 1;
  const timeOf = (place: number): number => (first + place) * DAY_MS;
  const weekdays = indexes(7).map(
    (place) =>
      html`<li aria-hidden="true">${wording.day(timeOf(place), { weekday: 'narrow' })}</li>`,
  );
  const cells = indexes(DAYS_SHOWN).map((place) => {
    const mark = markOn(days, first + place);
    const key = KEYS[mark];
    return html`<li class="day ${key ?? ''}" aria-hidden=${!key}>
      <span aria-hidden="true">${wording.day(timeOf(place), { day: 'numeric' })}</span>
      ${mark === WON ? icon(TICK) : undefined}
      ${key && html`<span class="unseen">${wording.day(timeOf(place))}: ${say(key)}</span>`}
    </li>`;
  });
  return html`<ol class="weeks" aria-label=${say('weeks')}>
    ${weekdays}${cells}
  </ol>`;
}

export function drawStats(context: Context): TemplateResult {
  const { state, stage } = context;
  const { played, won, streak, longestStreak } = statsOf(context);
  const daily = state.options.seed === 'daily';
  const counts = { played, wins: won, ...(daily && { streak, longestStreak }) };
  return html`<div class="counts">
      ${Object.entries(counts).map(
        ([key, count]) => html`<p><span>${stage.say(key)}</span> <b>${stage.number(count)}</b></p>`,
      )}
    </div>
    ${daily ? drawWeeks(context) : undefined}`;
}

export const statsStyles = css`
  .counts {
    display: flex;
    gap: 4px;
  }

  .counts p {
    flex: 1;
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    color: var(--_soft);
    font-size: 12px;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .counts b {
    margin-bottom: auto;
    color: var(--_ink);
    font-size: 26px;
    line-height: 1.2;
  }

  .counts span {
    flex: auto;
  }

  .weeks {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    color: var(--_soft);
    font-size: 11px;
    font-weight: 600;
  }

  .weeks li {
    position: relative;
    justify-content: center;
    gap: 2px;
  }

  .day {
    height: 22px;
    border-radius: calc(var(--_inner) * 0.5);
    background: var(--_wash);
  }

  .day:last-child {
    outline: 2px solid var(--_soft);
  }

  .played {
    box-shadow: inset 0 -4px var(--_mark);
    color: var(--_ink);
  }

  .wins {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .day .icon {
    width: 11px;
    stroke-width: 4;
  }
`;
