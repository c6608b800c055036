import { h, icon, type Markup } from '../page/companion/markup.js';
import { TICK } from '../page/icons.js';
import type { Wording } from '../page/wording.js';

export interface Bar {
  levels: { won: boolean; open: boolean }[];
  /** Indexes in `levels`. There is no next one at -1. */
  shown: number;
  next: number;
  wording: Wording;
  dark: boolean;
  press(index: number): void;
}

/** Which level this is, the way to the next, and the list of all with their ticks. */
export function drawBar({ levels, shown, next, wording, dark, press }: Bar): Markup {
  const items = levels.map(({ won, open }, index) => {
    const key = `levels.${won ? 'won' : open ? 'level' : 'locked'}`;
    const label = wording.say(key, { level: index + 1 });
    const button = h(
      'button',
      {
        part: 'level',
        class: won && 'won',
        'aria-label': label,
        title: label,
        'aria-current': index === shown && 'step',
        disabled: !open,
        onclick: () => press(index),
      },
      h('span', {}, won ? icon(TICK) : wording.number(index + 1)),
    );
    return h('li', {}, button);
  });
  const place = wording.say('levels.of', { level: shown + 1, levels: levels.length });
  const due = next >= 0 && levels[shown].won;
  return h(
    'div',
    {
      class: 'bar',
      part: 'bar',
      lang: wording.lang,
      dir: wording.direction,
      'data-dark': dark,
      hidden: !levels[0],
    },
    h('p', { 'aria-live': 'polite' }, place),
    h(
      'button',
      { part: 'next', class: due && 'due', disabled: next < 0, onclick: () => press(next) },
      wording.say('levels.next'),
    ),
    h('ol', { 'aria-label': wording.say('levels.title') }, ...items),
  );
}
