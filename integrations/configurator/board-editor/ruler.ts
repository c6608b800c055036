import { html, type TemplateResult } from 'lit';
import { indexes } from '../../../components/core/grid.js';

const NUMBER_EVERY = 5;

/** The yards over the `columns` of a course that show, and which way its two ends lie. */
export function ruler(left: number, columns: number, length: number): TemplateResult {
  const number = (yard: number): TemplateResult =>
    html`<span>${yard === 1 || yard % NUMBER_EVERY === 0 ? yard : '·'}</span>`;
  return html`<div class="ruler" aria-hidden="true">
    <p><b>${left ? '← ' : ''}Start</b><b>Finish${left + columns < length ? ' →' : ' 🏁'}</b></p>
    <div>${indexes(columns).map((index) => number(left + index + 1))}</div>
  </div>`;
}
