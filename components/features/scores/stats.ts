import { css, html, type TemplateResult } from 'lit';
import { statsOf } from '../../contracts/earnings.js';
import type { Context } from '../../contracts/feature.js';

export function drawStats(context: Context, daily: boolean): TemplateResult {
  const { stage } = context;
  const { played, won, streak, longestStreak } = statsOf(context);
  const counts = { played, wins: won, ...(daily && { streak, longestStreak }) };
  return html`<div class="counts">
    ${Object.entries(counts).map(
      ([key, count]) => html`<p><span>${stage.say(key)}</span> <b>${stage.number(count)}</b></p>`,
    )}
  </div>`;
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
`;
