import { css } from '../../page/css.js';
import { contrasting } from './contrast.js';

/** Sizes are in px throughout, so that a page's root font size changes nothing. */
export const theme = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    /* A height given by the page wins over the natural one. */
    min-height: 0;
    /* The frame's margins stay inside. */
    contain: layout;
  }

  /* The natural width. Unlike a fixed one, it lets a flex or grid item around the element shrink. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, var(--_width, 420px));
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

    --_paper: var(--_own-paper, #faf8f4);
    --_ink: var(--arcade-text, var(--_against-paper, #2b2838));
    --_accent: var(--_own-accent, #5145cd);
    --_on-accent: var(--arcade-accent-text, var(--_against-accent, #fff));
    --_own-paper: var(--arcade-background, var(--_against-text));
    --_own-accent: var(--arcade-accent, var(--_matching-accent));
    --_behind: 97;
    --_radius: var(--arcade-radius, 18px);
    --_inner: calc(var(--_radius) * 0.6);
    --_wash: var(--_safe-wash, color-mix(in srgb, var(--_ink) 7%, transparent));
    /* The accent, where it has to show on the frame. */
    --_mark: var(--_chosen-mark, var(--_against-paper, var(--_toned, var(--_accent))));
    --_chosen-mark: color-mix(in srgb, var(--_own-accent) 100%, var(--arcade-background));
    --_line: color-mix(in srgb, var(--_ink) 14%, transparent);
    --_soft: color-mix(
      in srgb,
      var(--_ink) 76%,
      var(--arcade-text, var(--_against-paper, var(--_paper)))
    );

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
    --_paper: var(--_own-paper, #1c1d26);
    --_ink: var(--arcade-text, var(--_against-paper, #eeedf5));
    --_accent: var(--_own-accent, #b0a8ff);
    --_on-accent: var(--arcade-accent-text, var(--_against-accent, #1c1740));
    --_behind: 11;
    color-scheme: only dark;
  }

  /*
   * A colour that the page sets alone gets a partner that can be read with it. Each of these has
   * no value, and so leaves the theme's colour, unless the one that it comes from is set.
   */
  @supports (color: lch(from red calc(l * alpha) c h)) {
    .frame {
      /* A colour's lightness over the page. */
      --_seen: (l * alpha + var(--_behind) * (1 - alpha));
      /* Huge for a dark colour and hugely negative for a light one. */
      --_darkness: (49.5 - var(--_seen)) * 9999;
      --_against-paper: lch(from var(--_own-paper) clamp(0, var(--_darkness), 100) 0 0 / 1);
      --_against-accent: lch(from var(--_own-accent) clamp(0, var(--_darkness), 100) 0 0 / 1);
      --_against-text: lch(from var(--arcade-text) clamp(0, var(--_darkness), 100) 0 0 / 1);
      --_under-accent: var(--arcade-accent-text, var(--_own-paper));
      --_matching-accent: ${contrasting('--_under-accent', 34, 76, 62, 298, 51)};
      --_toned: lch(
        from var(--_own-accent) clamp(72 - var(--_behind), l, 141 - var(--_behind)) c h / 1
      );
      /* A colour of middling lightness has no contrast to spare, so its wash leads away from the ink. */
      --_safe-wash: var(
        --_wash-for-text,
        lch(
          from var(--_own-paper)
            clamp(0, var(--_darkness) * ((var(--_seen) - 50) * (var(--_seen) - 50) - 200), 100) 0
            0 / 0.07
        )
      );
      --_wash-for-text: lch(
        from var(--arcade-text) l c h / clamp(0, (l - 50) * (l - 50) / 2000 - 0.005, 0.07)
      );
    }
  }

  * {
    box-sizing: border-box;
  }

  [hidden] {
    display: none !important;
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
    outline: 3px solid var(--_mark);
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

  @media (forced-colors: active) {
    .frame,
    button {
      border: 1px solid !important;
    }
  }
`;
