import { html, type TemplateResult } from 'lit';

// An icon is strokes on a 24 by 24 grid. These are the ones that more than one module shows.
export const PLAY = 'M8 5.5v13L18.5 12z';
export const RESTART = 'M19 13a7 7 0 1 1-2-6l2 2M19.5 4.5v5h-5';
export const BACK = 'M19 12H5M11 6l-6 6 6 6';
export const TICK = 'M5 12.5l5 5L19 7';
export const CLOSE = 'M6 6l12 12M18 6 6 18';
export const SHARE = 'M12 14V4M8.5 7.5 12 4l3.5 3.5M5.5 12v7.5h13V12';
export const PODIUM = 'M3 20v-7h6V6h6v10h6v4zM9 13v7M15 16v4';
/** It points up, or the way that a class around it names: `left`, `down-right` and so on. */
export const ARROW = 'M12 19V5M6 11l6-6 6 6';

export const icon = (strokes: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${strokes} /></svg>`;
