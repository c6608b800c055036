import { h, icon, type Content, type Markup } from '../page/companion/markup.js';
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

function drawPanel({ wording, fault, board, watch }: Scene): Content[] {
  const state = (strokes: string, words: string, more?: Markup): Content[] => [
    h('div', { class: 'state', part: 'message' }, icon(strokes), h('p', {}, words), more),
  ];
  const say = (key: string): string => wording.say(`leaderboard.${key}`);
  if (fault) return state(WARNING, fault);
  if (!board?.outcome) return [h('p', { class: 'unseen' }, say('loading')), drawPlaces(0)];
  const { answer, refusal } = board.outcome;
  if (answer)
    return answer.rows[0] ? drawRows(answer, wording, watch) : state(PODIUM, say('empty'));
  if (refusal) return state(WARNING, refusalText(refusal, wording));
  const retry = h('button', { onclick: () => board.refresh() }, say('retry'));
  return state(WARNING, say('offline'), retry);
}

export function drawLeaderboard(scene: Scene): Markup {
  const { wording, board, dialogue, period } = scene;
  const title = wording.say('leaderboard.title');
  const question = board && dialogue.question(board, wording);
  const news = board ? dialogue.news(board, wording) : '';
  const name = board?.player.identity.value.name ?? board?.outcome?.answer?.you?.name;
  const self = h(
    'button',
    {
      title: wording.say('leaderboard.name'),
      'aria-expanded': `${!!question}`,
      onclick: () => dialogue.open(question ? undefined : 'name'),
    },
    icon(PERSON),
    h('bdi', {}, name),
  );
  return h(
    'div',
    {
      class: 'frame',
      part: 'frame',
      role: 'group',
      'aria-label': title,
      lang: wording.lang,
      dir: wording.direction,
      'data-dark': scene.dark,
    },
    h('header', {}, h('b', {}, title), name && self),
    question && drawForm(question, wording),
    h(
      'div',
      { role: 'status' },
      question && h('p', { class: 'unseen' }, question.heading),
      news && h('p', { class: 'news', part: 'status', 'data-bad': dialogue.troubled }, news),
    ),
    drawTabs(period, wording, scene.choose),
    h(
      'div',
      {
        role: 'tabpanel',
        tabindex: -1,
        'aria-labelledby': period,
        'aria-busy': `${!scene.fault && !board?.outcome}`,
      },
      ...drawPanel(scene),
    ),
  );
}
