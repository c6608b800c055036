import { h, icon, type Markup } from '../page/companion/markup.js';
import { TICK } from '../page/icons.js';
import type { Wording } from '../page/wording.js';
import type { Day, Days } from './days.js';
import type { Pack } from './pack.js';

const MONTH = { month: 'long', year: 'numeric' } as const;

/** So many days of the months before and after are listed too. */
const NEIGHBOURS = 7;

export interface Bar {
  pack: Pack;
  /** An index in the pack's levels. */
  shown: number;
  /** As `YYYY-MM`: the one whose days are listed, if the visitor has turned to another. */
  month?: string;
  wording: Wording;
  dark: boolean;
  press(index: number): void;
  turn(month: string): void;
}

export const dayInWords = (
  wording: Wording,
  date: string,
  style?: Intl.DateTimeFormatOptions,
): string => wording.day(Date.parse(date), style);

function drawLevel({ pack, shown, month, wording, press }: Bar, index: number): Markup {
  const { date } = pack.children.levels[index];
  const [win, open] = [pack.progress.winOf(index), pack.isOpen(index)];
  const weekday = date && dayInWords(wording, date, { weekday: 'short' });
  const number = wording.number(date ? +date.slice(8) : index + 1);
  // It begins with the words that are shown, for someone who says what to press.
  const label = date
    ? wording.say(`levels.day.${win ?? (open ? 'open' : 'locked')}`, {
        date: `${weekday} ${number}, ${dayInWords(wording, date, MONTH)}`,
      })
    : wording.say(`levels.${win ? 'won' : open ? 'level' : 'locked'}`, { level: index + 1 });
  const button = h(
    'button',
    {
      part: 'level',
      class: win,
      'aria-label': label,
      title: label,
      'aria-current': index === shown && (date ? 'date' : 'step'),
      disabled: !open,
      onclick: () => press(index),
    },
    !!date && h('small', {}, `${weekday} `, win && icon(TICK)),
    h('span', {}, win && !date ? icon(TICK) : number),
  );
  return h('li', { class: !!month && date?.startsWith(month) && 'turned-to' }, button);
}

/** Those of a month and around it, up to the next that will open. */
function daysAround({ all, today }: Days, month: string): Day[] {
  const first = all.findIndex(({ date }) => date >= month);
  const last = all.findLastIndex(({ date }) => date.startsWith(month));
  return all
    .filter((_, place) => !place || all[place - 1].date <= today)
    .slice(Math.max(0, first - NEIGHBOURS), last + 1 + NEIGHBOURS);
}

/** A year of days does not fit a row, so they are listed a month at a time. */
function drawMonths({ pack: { days }, wording, turn }: Bar, listed: string): Markup {
  const months = days.all
    .filter(({ date }) => date <= days.today)
    .map(({ date }) => date.slice(0, 7));
  const options = [...new Set([...months, listed])].map((month) =>
    h('option', { value: month }, dayInWords(wording, month, MONTH)),
  );
  return h(
    'select',
    {
      part: 'month',
      'aria-label': wording.say('levels.month'),
      value: listed,
      onchange: ({ target }: Event) => turn((target as HTMLSelectElement).value),
    },
    ...options,
  );
}

/** Which level this is, the way to the next, and the list of all with their ticks. */
export function drawBar(bar: Bar): Markup {
  const { pack, shown, wording, dark, press } = bar;
  const { levels } = pack.children;
  const { latest } = pack.days;
  const month = bar.month ?? (levels[shown]?.date ?? latest?.date)?.slice(0, 7);
  const listed = [...levels.filter(({ date }) => !date), ...daysAround(pack.days, month ?? '')];
  const isAtLatest = shown === pack.latest && !bar.month;
  const next = !latest ? pack.after(shown) : isAtLatest ? -1 : pack.latest;
  const due = next >= 0 && (latest ? !pack.progress.winOf(next) : pack.progress.winOf(shown));
  return h(
    'div',
    {
      class: latest ? 'bar days' : 'bar',
      part: 'bar',
      lang: wording.lang,
      dir: wording.direction,
      'data-dark': dark,
      hidden: !levels[0],
    },
    latest
      ? drawMonths(bar, month!)
      : h(
          'p',
          { 'aria-live': 'polite' },
          wording.say('levels.of', { level: shown + 1, levels: levels.length }),
        ),
    h(
      'button',
      { part: 'next', class: !!due && 'due', disabled: next < 0, onclick: () => press(next) },
      wording.say(latest ? 'levels.latest' : 'levels.next'),
    ),
    h(
      'ol',
      { 'aria-label': wording.say('levels.title') },
      ...listed.map((level) => drawLevel(bar, levels.indexOf(level))),
    ),
  );
}
