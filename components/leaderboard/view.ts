import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../page/icons.js';
import type { Wording } from '../page/wording.js';
import type { Board } from './board.js';
import { refusalText, type Dialogue } from './dialogue.js';
import { drawForm } from './form.js';
import { drawPlaces, drawRows, drawTabs } from './list.js';
import type { Period, Row } from './protocol.js';

const PODIUM = 'M3 20v-7h6V6h6v10h6v4zM9 13v7M15 16v4';
const PERSON = 'M12 4.5a3.5 3.5 0 1 0 .01 0M5 20a7 6 0 0 1 14 0';
const WARNING = 'M12 3a9 9 0 1 0 .01 0M12 8v5M12 16v.01';

export interface Scene {
  wording: Wording;
  dark: boolean;
  /** What the page has to mend before there can be a list. */
  fault?: string;
  board?: Board;
  dialogue: Dialogue;
  period: Period;
  choose(period: Period): void;
  watch(row: Row): void;
}

function drawPanel({ wording, fault, board, watch }: Scene): TemplateResult {
  const state = (strokes: string, words: string, more?: unknown): TemplateResult =>
    html`<div class="state" part="message">
      ${icon(strokes)}
      <p>${words}</p>
      ${more}
    </div>`;
  const say = (key: string): string => wording.say(`leaderboard.${key}`);
  if (fault) return state(WARNING, fault);
  if (!board?.outcome)
    return html`<p class="unseen">${say('loading')}</p>
      ${drawPlaces(0)}`;
  const { answer, refusal } = board.outcome;
  if (answer)
    return answer.rows[0] ? drawRows(answer, wording, watch) : state(PODIUM, say('empty'));
  if (refusal) return state(WARNING, refusalText(refusal, wording));
  const retry = html`<button @click=${() => board.refresh()}>${say('retry')}</button>`;
  return state(WARNING, say('offline'), retry);
}

export function drawLeaderboard(scene: Scene): TemplateResult {
  const { wording, board, dialogue, period } = scene;
  const title = wording.say('leaderboard.title');
  const question = board && dialogue.question(board, wording);
  const news = board ? dialogue.news(board, wording) : '';
  const name = board?.player.identity.value.name ?? board?.outcome?.answer?.you?.name;
  const self = html`<button
    title=${wording.say('leaderboard.name')}
    aria-expanded=${!!question}
    @click=${() => dialogue.open(question ? undefined : 'name')}
  >
    ${icon(PERSON)}<bdi>${name}</bdi>
  </button>`;
  return html`<div
    class="frame"
    part="frame"
    role="group"
    aria-label=${title}
    lang=${wording.lang}
    dir=${wording.direction}
    ?data-dark=${scene.dark}
  >
    <header><b>${title}</b>${name ? self : nothing}</header>
    ${question ? drawForm(question, wording) : nothing}
    <div role="status">
      ${question ? html`<p class="unseen">${question.heading}</p>` : nothing}
      ${news ? html`<p class="news" part="status" ?data-bad=${dialogue.troubled}>${news}</p>` : nothing}
    </div>
    ${drawTabs(period, wording, scene.choose)}
    <div
      role="tabpanel"
      tabindex="-1"
      aria-labelledby=${period}
      aria-busy=${!scene.fault && !board?.outcome}
    >
      ${drawPanel(scene)}
    </div>
  </div>`;
}
