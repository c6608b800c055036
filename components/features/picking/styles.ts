import { css } from 'lit';

export const styles = css`
  /* It is also a .board, so as to lie on the board wherever that goes. */
  .cells {
    display: flex;
    flex-direction: column;
    /* A finger that moves is scrolling the page, even in the middle of a game of turns. */
    touch-action: manipulation !important;
    -webkit-touch-callout: none;
  }

  .cells[data-racing] {
    touch-action: none !important;
  }

  /* The rays of a win would show between the cells. */
  :where([data-festive] [part~='board']) {
    background: var(--_paper);
    box-shadow: 0 0 0 3px var(--_paper);
  }

  .cells > div,
  .cells button {
    flex: 1 1 0;
    display: flex;
    align-items: stretch;
    min-width: 0;
    min-height: 0;
  }

  .cells button {
    padding: 0;
    border: 0 !important;
    border-radius: 0;
    background: none !important;
    outline: 0 !important;
  }

  .cells[data-idle] button {
    cursor: default;
  }

  :where([part~='cell']) {
    flex: 1;
    display: grid;
    place-content: center;
    min-width: 0;
    font-size: calc(var(--_cell) * 0.55);
  }

  /* Two colours, so that the ring shows on any cell. */
  .cells[data-keyed] button:focus::before,
  .cells [data-hinted]::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border: 3px solid var(--_ink);
    border-radius: min(var(--_inner), 22%);
    box-shadow: 0 0 0 2px var(--_paper);
  }

  .cells [data-hinted]::before {
    border-color: var(--_accent);
  }

  .modes {
    flex: 1;
    display: flex;
    gap: 4px;
    max-width: 280px;
  }

  .modes button {
    flex: 1;
  }
`;
