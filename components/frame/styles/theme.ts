import { css } from 'lit';

/** Sizes are in px throughout, so that a page's root font size changes nothing. */
export const theme = css`
  :host {
    display: block;
    width: 420px;
    max-width: 100%;
    /* A height given by the page wins over the natural one. */
    min-height: 0;
  }

  :host([hidden]) {
    display: none !important;
  }

  .frame {
    /* Whatever the page would pass down stops here, except what hides or disables a part of it. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;

    --_paper: var(--arcade-background, #faf8f4);
    --_ink: var(--arcade-text, #2b2838);
    --_accent: var(--arcade-accent, #5145cd);
    --_on-accent: var(--arcade-accent-text, #fff);
    --_radius: var(--arcade-radius, 18px);
    --_inner: calc(var(--_radius) * 0.6);
    --_wash: color-mix(in srgb, var(--_ink) 7%, transparent);
    --_line: color-mix(in srgb, var(--_ink) 14%, transparent);
    --_soft: color-mix(in srgb, var(--_ink) 76%, var(--_paper));

    color: var(--_ink);
    background: var(--_paper);
    border-radius: var(--_radius);
    box-shadow: inset 0 0 0 1px var(--_line);
    color-scheme: only light;
    font: 15px/1.4 var(--arcade-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: none;
  }

  [data-dark] {
    --_paper: var(--arcade-background, #1c1d26);
    --_ink: var(--arcade-text, #eeedf5);
    --_accent: var(--arcade-accent, #b0a8ff);
    --_on-accent: var(--arcade-accent-text, #1c1740);
    color-scheme: only dark;
  }

  * {
    box-sizing: border-box;
  }

  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
  }

  /* The controls never swap sides, but a right-to-left sentence still reads its own way. */
  p,
  span {
    unicode-bidi: plaintext;
  }

  :focus-visible {
    outline: 3px solid var(--_accent);
    outline-offset: 2px;
  }

  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }

  @media (forced-colors: active) {
    .frame,
    .figure,
    .message,
    .sheet,
    button {
      border: 1px solid !important;
    }

    .board,
    .panel {
      forced-color-adjust: none;
    }
  }
`;
