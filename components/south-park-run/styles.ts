import { css } from 'lit';

export const styles = css`
  :host {
    width: 924px;
  }

  .board {
    background: #8f9bbd;
  }

  .board canvas {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  .display {
    position: absolute;
    inset: 0.7em 0.7em auto;
    display: flex;
    justify-content: space-between;
    color: #2b2540;
    font-size: clamp(11px, 2cqw, 20px);
    font-weight: 800;
    white-space: nowrap;
    /* A change of figures lays out and paints nothing else. */
    contain: layout;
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

  /* Cards keep to the near side of the road, so that the street and each ending stay in view. */
  .veil.ready {
    padding-bottom: 2cqh;
  }

  .veil.ended,
  .veil.ended.won {
    --_wait: 1.3s;
    align-items: end;
    padding-bottom: 2cqh;
    background: none;
  }

  .ready .message {
    grid-auto-flow: column;
    align-items: center;
    padding: 8px 14px;
  }

  .ready [part='start'] {
    box-shadow: none;
  }

  .tips,
  .tips p {
    display: flex;
    align-items: center;
    gap: 4px 14px;
  }

  .tips p {
    flex: auto;
    column-gap: 4px;
    font-size: clamp(12px, 1.7cqw, 15px);
    font-weight: 700;
    line-height: 1.15;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .tips canvas {
    flex: none;
    height: clamp(40px, 6.6cqw, 60px);
  }

  .pad {
    justify-content: space-between;
    padding: 8px 12px 0;
  }

  .stick,
  .grab {
    position: relative;
    flex: none;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 50%;
  }

  .stick {
    width: 128px;
    background: var(--_wash);
    box-shadow: inset 0 0 0 2px var(--_line);
    cursor: grab;
  }

  .engaged .stick {
    touch-action: none;
  }

  .stick span {
    display: grid;
    place-items: center;
    width: 68px;
    height: 68px;
    padding: 4px;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: 0 3px 6px #0005;
    font-size: 12px;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    translate: var(--_push);
    pointer-events: none;
  }

  .grab {
    width: 104px;
    padding: 4px;
    box-shadow: inset 0 0 0 2px var(--_line);
    font-size: 18px;
    font-weight: 800;
  }

  /* The button lights up when it would do something, and says what. */
  .layout[data-grab] .grab {
    background: #ffcb2f;
    color: #2b2540;
  }

  .grab span {
    display: none;
  }

  .layout:not([data-grab]) .lift,
  [data-grab='lift'] .lift,
  [data-grab='throw'] .throw,
  [data-grab='drop'] .rescue,
  [data-grab='rescue'] .rescue {
    display: block;
  }
`;
