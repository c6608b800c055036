import { css } from 'lit';

/** What the runner puts in its cards. */
export const cards = css`
  .tips,
  .tips p {
    display: flex;
    align-items: center;
    gap: 2px 8px;
  }

  .tips {
    column-gap: 16px;
    text-align: start;
  }

  .keys {
    margin-top: 4px;
  }

  .tips p {
    color: var(--_ink);
    font-size: clamp(12px, 1.7cqw, 15px);
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .tips canvas {
    flex: none;
    max-width: 66px;
    object-fit: contain;
    height: clamp(40px, 6.2cqw, 56px);
  }

  @container stage (width < 640px) {
    .keys {
      margin: 0;
      font-size: 12px;
      line-height: 1.2;
    }

    .tips p {
      flex: 1;
      flex-direction: column;
      text-align: center;
    }

    .tips canvas {
      height: 32px;
    }
  }

  @container stage (width < 400px) {
    .tips {
      display: grid;
    }

    /* With the keys too, the card would hide the whole scene. */
    .tips:has(+ .keys),
    .tips canvas {
      display: none;
    }
  }

  @container stage (height < 190px) {
    .keys {
      font-size: 11px;
      line-height: 1.1;
    }
  }

  /* Here the card has the place of the pad, and room for the pictures again. */
  @container frame (width < 424px) {
    [data-padded] .tips {
      flex: 100%;
      display: flex;
      align-items: start;
    }

    [data-padded] .tips canvas {
      display: block;
      height: 52px;
    }
  }
`;
