import { css } from 'lit';

export const pad = css`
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

  .stick:only-child {
    margin: auto;
  }

  [data-wide] .stick:only-child {
    margin: 0;
  }

  [data-engaged] .stick,
  [data-bot] :is(.stick, .grab) {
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

  /* The button says what it would do, and lights up when that is worth doing. */
  [part~='frame']:not([data-grab=''], [data-grab='drop']) .grab {
    background: #ffcb2f;
    color: #2b2540;
  }

  .grab span {
    display: none;
  }

  [data-grab=''] .lift,
  [data-grab='lift'] .lift,
  [data-grab='throw'] .throw,
  [data-grab='drop'] .rescue,
  [data-grab='rescue'] .rescue {
    display: block;
  }

  [data-wide] .stick {
    width: 104px;
  }
`;
