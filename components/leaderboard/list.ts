// Draws the tabs and the rows.
import { indexes } from '../core/grid.js';
import { h, icon, type Content, type Markup } from '../page/companion/markup.js';
import { PLAY } from '../page/icons.js';
import type { Wording } from '../page/wording.js';
import { LAST_EXACT_RANK, type Period, type Row, type Standings } from './protocol.js';

const LOCK = 'M6.5 11h11v8h-11zM9 11V8a3 3 0 0 1 6 0v3';

/** So many rows fit the element's own height. */
const ROOM = 10;

export const rankText = (rank: number | null, wording: Wording): string =>
  rank ? wording.number(rank) : `${wording.number(LAST_EXACT_RANK)}+`;

/** Plain buttons, since Orca leaves what it is reading for any real tab that a script selects. */
export function drawTabs(
  periods: readonly Period[],
  shown: Period,
  wording: Wording,
  choose: (period: Period) => void,
): Markup {
  const tabs = periods.map((period) =>
    h(
      'button',
      {
        part: 'tab',
        id: period,
        'aria-pressed': `${period === shown}`,
        // The loader hands the focus on by it.
        tabindex: 0,
        onclick: () => choose(period),
      },
      wording.say(`leaderboard.${period}`),
    ),
  );
  return h('div', { class: 'tabs' }, ...tabs);
}

/** Empty places, which keep a short list and one that is loading the shape of a full one. */
export const drawPlaces = (taken: number): Markup =>
  h(
    'div',
    { class: 'places', 'aria-hidden': true },
    ...indexes(Math.max(0, ROOM - taken)).map(() => h('p', {})),
  );

export function drawRows(
  { rows, you }: Standings,
  wording: Wording,
  watch: (row: Row) => void,
): Content[] {
  const isBelow = you && !rows.some(({ line }) => line === you.line);
  const draw = (row: Row): Markup => {
    const { line, rank, name, score, watchable, checked } = row;
    const isOwn = line === you?.line;
    const label = wording.say(`leaderboard.${watchable ? 'watch' : 'sealed'}`, { name });
    return h(
      'li',
      { part: 'row', 'aria-current': isOwn },
      h('span', { class: 'rank', 'data-rank': rank ?? '' }, rankText(rank, wording)),
      h('bdi', {}, name),
      isOwn && h('small', {}, wording.say('leaderboard.you')),
      h(
        'b',
        {},
        checked && '✓ ',
        wording.number(score),
        h('i', {}, checked === false && wording.say('leaderboard.unchecked')),
      ),
      h(
        'button',
        { part: 'watch', 'aria-label': label, title: label, onclick: () => watch(row) },
        icon(watchable ? PLAY : LOCK),
      ),
    );
  };
  return [
    h('ol', { role: 'list' }, ...rows.map(draw)),
    !!isBelow && h('ol', { role: 'list', class: 'below' }, draw(you)),
    drawPlaces(rows.length),
  ];
}
