import { html } from 'lit';
import type { Feature } from '../contracts/feature.js';

/** The board again, as a table that a screen reader can walk through without making a move. */
export const readout: Feature = ({ state, presentation, stage }) => ({
  readout() {
    const rows = state.concealed ? undefined : presentation.cells?.(state.shown.world, stage);
    // Without its role, Chromium takes a table with no headings for layout.
    return (
      rows &&
      html`<table role="table" aria-label=${stage.say('board')}>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </table>`
    );
  },
});
