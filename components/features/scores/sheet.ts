import { css, html, nothing, type TemplateResult } from 'lit';
import { today } from '../../cabinet/calendar.js';
import { linkFor, resultsOf } from '../../contracts/earnings.js';
import type { Context } from '../../contracts/feature.js';
import { icon, PLAY, SHARE } from '../../page/icons.js';
import { TABLE_LENGTH, type Result } from '../../results/result.js';

function drawScore({ score, assisted }: Result, { stage }: Context): TemplateResult {
  return html`<b>${stage.number(score)}</b>
    ${assisted ? html`<span class="badge">${stage.say('assisted')}</span>` : nothing}`;
}

const dayOf = (result: Result, context: Context): string =>
  context.stage.wording.day(Date.parse(result.day || today('local', result.time)));

export function drawTable(lines: readonly Result[], context: Context): TemplateResult {
  const { say, number } = context.stage;
  if (!lines.length) return html`<p>${say('noScores')}</p>`;
  return html`<ol class="scores">
    ${lines.slice(0, TABLE_LENGTH).map(
      (line, place) =>
        html`<li aria-current=${line.game === context.state.own.id || nothing}>
          <span class="place">${number(place + 1)}</span>
          ${drawScore(line, context)} <span class="gap"></span>${dayOf(line, context)}
        </li>`,
    )}
  </ol>`;
}

export function drawResults(context: Context, title: string, results: Result[]): TemplateResult {
  const { state, ask, stage, offered } = context;
  const { say } = stage;
  const { recordingOf } = resultsOf(context);

  function row(result: Result): TemplateResult {
    const day = dayOf(result, context);
    const recording = recordingOf(result);
    const label = (name: string): string =>
      `${say(name)}: ${say('scored', { score: result.score })}, ${day}`;
    const tool = (name: string, strokes: string, press: () => void): TemplateResult =>
      html`<button class="tool" title=${say(name)} aria-label=${label(name)} @click=${press}>
        ${icon(strokes)}
      </button>`;
    const watch = (): void => {
      ask.watch(recording, true);
      ask.go();
    };
    // Another game of the series has to show its own recordings.
    const watching = recording?.includes(`.${state.rules.tag}.`)
      ? tool('watch', PLAY, watch)
      : recording &&
        html`<a
          class="tool"
          aria-label=${label('watch')}
          href=${linkFor(context, recording, result)}
          >${icon(PLAY)}</a
        >`;
    const copied = offered('copied')[0] === result.id;
    return html`<li>
      <div>
        ${drawScore(result, context)}
        <br />${day}${result.status === 'won' ? ` · ${say('wins')}` : ''}
      </div>
      <span class="gap"></span>${watching} ${copied ? say('copied') : nothing}
      ${state.has('share') ? tool('share', SHARE, () => ask.share(result.id)) : nothing}
    </li>`;
  }

  return html`<p class="headline" id="recent">${title}</p>
    <ol class="scores recent" aria-labelledby="recent">
      ${results.map(row)}
    </ol>`;
}

export const styles = css`
  .scores li {
    padding: 5px 8px;
    border-radius: var(--_inner);
    color: var(--_soft);
  }

  .recent li {
    gap: 0;
    min-height: 48px;
    padding-block: 0;
    padding-inline-end: 0;
  }

  .recent a {
    width: 44px;
  }

  .place {
    width: 18px;
  }

  .scores b {
    color: var(--_ink);
    font-size: 16px;
  }

  li[aria-current] {
    background: var(--_wash);
  }
`;
