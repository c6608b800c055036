import { css } from 'lit';

/** The start and ending cards are strips at an edge, so that the street stays in view. */
export const cards = css`
  .veil {
    /* What the stage has to spare above and below the scene. */
    --_spare: calc(50cqh - 50%);
  }

  .veil.ready {
    padding-bottom: 2cqh;
    translate: 0 var(--_spare);
  }

  /* The ending's scene plays first, and a thumb that is still tapping presses nothing. */
  .veil.ended,
  .veil.ended.won {
    align-items: start;
    padding-top: 2cqh;
    translate: 0 calc(-1 * var(--_spare));
    background: none;
    animation: after-scene 0.25s 1.3s backwards;
  }

  :is(.ready, .ended) .message {
    gap: 0 16px;
    padding: 8px 14px;
    font-size: 13px;
  }

  :is(.ready, .ended) .choices {
    grid-area: 1 / 2 / 4;
    align-self: center;
    flex-wrap: nowrap;
    white-space: nowrap;
  }

  .ended .headline {
    font-size: clamp(17px, 3.2cqw, 28px);
  }

  .ended .result {
    margin: 0;
  }

  .ready [part='start'] {
    box-shadow: none;
  }

  .tips,
  .tips p {
    display: flex;
    align-items: center;
    gap: 2px 8px;
  }

  .tips p {
    font-size: clamp(12px, 1.7cqw, 15px);
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .tips canvas {
    flex: none;
    height: clamp(40px, 6.2cqw, 56px);
  }

  /* The card would cut across it. */
  .stage:has(.ended) .display {
    opacity: 0;
    transition: opacity 0.25s 1.3s;
  }

  .keys {
    color: var(--_soft);
  }

  @container stage (width < 640px) {
    .keys {
      display: none;
    }

    .tips p {
      flex: 1;
      flex-direction: column;
    }

    .tips canvas {
      height: 32px;
    }
  }

  @container stage (width < 400px) {
    :is(.ready, .ended) .message {
      padding: 6px;
      column-gap: 6px;
    }

    .ready [part='start'] {
      padding: 0 10px 0 4px;
      font-size: 15px;
    }

    .ended .choices {
      grid-area: auto;
    }

    .tips {
      display: grid;
    }

    .tips canvas {
      display: none;
    }
  }

  /* On an upright phone the scene is small, and the cards take the place of the idle pad. */
  @media (height >= 480px) or (orientation: portrait) {
    @container frame (width < 424px) {
      .padded .veil:is(.ready, .ended) {
        align-items: end;
        padding: 0;
        translate: 0 calc(var(--_spare) + 148px);
      }

      .padded :is(.ready, .ended) .message {
        width: 100%;
        max-width: none;
        min-height: 140px;
        padding: 0;
        align-content: center;
        box-shadow: none;
      }

      .padded .choices {
        grid-area: auto;
        margin-top: 6px;
      }

      .padded .ready [part='start'] {
        padding: 0 40px;
      }

      .padded .tips {
        display: flex;
        align-items: start;
      }

      .padded .tips canvas {
        display: block;
        height: 52px;
      }

      .layout:has(.ready, .ended) .pad * {
        visibility: hidden;
      }
    }
  }

  @keyframes after-scene {
    from {
      opacity: 0;
      visibility: hidden;
    }
  }
`;
