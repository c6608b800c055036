import { css, html } from 'lit';
import type { Feature } from '../contracts/feature.js';
import { CLOSE, icon } from '../page/icons.js';

/** Tells the visitor, once, that the browser has no room for their game. */
export const noRoom: Feature = ({ on, stage: { say }, redraw }) => {
  let message: 'untold' | 'showing' | 'told' = 'untold';

  function change(from: typeof message, to: typeof message): void {
    if (message === from) message = to;
    redraw();
  }

  on('noRoom', () => change('untold', 'showing'));
  return {
    notice: () =>
      message === 'showing' &&
      html`<div class="notice">
        <p role="alert">${say('noRoom')}</p>
        <button class="tool" aria-label=${say('close')} @click=${() => change('showing', 'told')}>
          ${icon(CLOSE)}
        </button>
      </div>`,
  };
};

noRoom.styles = css`
  .ledge .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 6px 0 0;
    padding: 4px 0 4px 12px;
    line-height: 1.2;
  }

  .notice .tool {
    color: inherit;
  }
`;
