import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isPicture } from '../../../components/core/lists.js';
import { valueOf } from '../controls.js';
import { EMPTY } from './board.js';
import type { Piece, PieceSet } from './piece-set.js';

/** Any more pieces are chosen from a list. */
const SWATCHES = 12;

const ERASER: Piece = { mark: EMPTY, name: 'Erase', look: 'eraser' };

export const drawPiece = ({ look, face }: Piece): unknown =>
  look
    ? html`<span class="piece ${look}" aria-hidden="true" data-digits=${face?.length ?? nothing}
        >${face && isPicture(face) ? html`<img src=${face} alt="" />` : face}</span
      >`
    : nothing;

export function palette(
  { pieces }: PieceSet,
  brush: string,
  choose: (mark: string) => void,
): TemplateResult {
  const larger = pieces.slice(SWATCHES);
  const chosen = larger.filter(({ mark }) => mark === brush);
  const swatch = (piece: Piece): TemplateResult =>
    html`<label title=${piece.name}>
      <input
        type="radio"
        name="brush"
        aria-label=${piece.name}
        .checked=${live(piece.mark === brush)}
        @change=${() => choose(piece.mark)}
      />
      <span class="swatch">${drawPiece(piece)}</span>
    </label>`;
  const option = ({ mark }: Piece): TemplateResult =>
    html`<option .selected=${live(mark === brush)}>${mark}</option>`;
  const list = html`<select
    aria-label="A larger tile"
    class=${chosen[0] ? 'chosen' : ''}
    @change=${(event: Event) => choose(valueOf(event))}
  >
    <option disabled .selected=${live(!chosen[0])}>More</option>
    ${larger.map(option)}
  </select>`;
  const { name } = pieces.find(({ mark }) => mark === brush) ?? ERASER;
  return html`<fieldset class="field">
    <legend>Draw with<span class="brush-name" aria-hidden="true">${name}</span></legend>
    <div class="brushes">
      ${[ERASER, ...pieces.slice(0, SWATCHES)].map(swatch)} ${larger[0] ? list : nothing}
    </div>
  </fieldset>`;
}
