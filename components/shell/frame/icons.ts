import { html, type TemplateResult } from 'lit';

const SPEAKER = 'M4 9.5h3.5L12 5.5v13l-4.5-4H4z';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  play: 'M8 5.5v13L18.5 12z',
  pause: 'M8.5 6v12M15.5 6v12',
  restart: 'M19 13a7 7 0 1 1-2-6l2 2M19.5 4.5v5h-5',
  undo: 'M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11',
  hint: 'M9.5 17c0-3-3-3.5-3-7.5a5.5 5.5 0 0 1 11 0c0 4-3 4.5-3 7.5zM10.5 20.5h3',
  scores:
    'M8 4.5h8V10a4 4 0 0 1-8 0zM8 6.5H4.5q0 5 4 5.5M16 6.5h3.5q0 5-4 5.5M12 14v5.5M8.5 19.5h7',
  sound: `${SPEAKER}M15.5 9.5q1.5 2.5 0 5M18.5 7q3.5 5 0 10`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  fullscreen: 'M5 9.5V5h4.5M14.5 5H19v4.5M19 14.5V19h-4.5M9.5 19H5v-4.5',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9q-2 1.2-2 3.1M12 19v.1',
  more: 'M5 7h14M5 12h14M5 17h14',
  close: 'M6 6l12 12M18 6 6 18',
  share: 'M12 14V4M8.5 7.5 12 4l3.5 3.5M5.5 12v7.5h13V12',
  arrow: 'M12 19V5M6 11l6-6 6 6',
};

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
