import { css } from 'lit';

/** What a game adds to the theme for a visitor's pointer, and for their settings of motion and colour. */
export const preferences = css`
  [data-pointed] :focus-visible:not(textarea) {
    outline: none;
  }

  @media (prefers-reduced-motion: reduce) {
    .frame {
      --_finale: 0.35s !important;
    }

    * {
      animation: none !important;
      transition: none !important;
    }
  }

  @media (forced-colors: active) {
    .figure,
    .message,
    .sheet {
      border: 1px solid !important;
    }

    .board,
    .panel {
      forced-color-adjust: none;
    }
  }
`;
