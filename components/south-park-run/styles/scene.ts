import { css } from 'lit';

export const scene = css`
  :host {
    --_width: 900px;
  }

  [part~='frame'] {
    --_finale: 1.3s;
  }

  [part~='board'] {
    background: var(--arcade-road, #8f9bbd);
    overflow: hidden;
  }

  /* The view reads these colours here, and hears of a change by the end of the transition. */
  [part~='board'] > canvas {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: calc(100cqw / var(--_ratio));
    color: #0000;
    border-top-color: var(--arcade-sky);
    border-left-color: var(--arcade-accent);
    border-bottom-color: var(--arcade-road);
    transition: border-color 1ms !important;
  }

  .display {
    position: absolute;
    inset: 0.7em 0.7em auto;
    display: flex;
    justify-content: space-between;
    color: #2b2540;
    font-size: clamp(min(11px, 3.8cqw), 2cqw, 20px);
    font-weight: 800;
    white-space: nowrap;
  }

  .display > * {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: #fff;
    box-shadow: 1px 2px #2b254033;
  }

  .health {
    min-width: 0;
  }

  .haul canvas {
    width: 1.7em;
    height: 1.3em;
    object-fit: contain;
  }

  .haul[hidden] {
    display: none;
  }

  .points,
  .yards {
    unicode-bidi: plaintext;
  }

  .gauge {
    width: 16cqw;
    height: 0.7em;
    border-radius: 1em;
    background: #2b254026;
  }

  .bar {
    height: 100%;
    border-radius: inherit;
    background: #2f9e63;
  }

  [data-level='low'] {
    background: #f2b600;
  }

  [data-level='critical'] {
    background: #e5433d;
  }
`;
