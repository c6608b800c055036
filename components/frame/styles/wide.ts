import { css } from 'lit';

/** How the layout gives way in a low, wide box, and in a toolbar that is short of room. */
export const wide = css`
  /* A phone on its side. */
  @media (height < 480px) and (orientation: landscape) {
    :host {
      width: 100vw;
    }

    /* The box that a copied snippet reserves, which is meant for an upright screen. */
    :host([style*='420px'][style*='100svh']) {
      width: 100vw !important;
    }
  }

  /* In a low, wide box the board takes the height and everything else stands beside it. */
  [data-wide] .layout {
    display: grid;
    grid-template:
      'stage head' auto 'stage strip' auto 'stage pad' 1fr 'stage tools' auto / minmax(0, 1fr)
      176px;
    height: calc((100svh - 8px) / var(--_scale));
    column-gap: 8px;
    padding: 6px;
  }

  [data-wide] .head {
    grid-area: head;
    flex-wrap: wrap;
    /* With any other least height, a short column would squeeze its row under the next. */
    min-height: auto;
  }

  [data-wide] .name {
    flex: 60%;
  }

  [data-wide] .title {
    flex: 60%;
    height: 42px;
    font-size: 20px;
  }

  [data-folded~='idle'] .tools > [aria-disabled],
  [data-folded~='lesser'] .lesser,
  [data-wide] .panel:empty,
  [data-wide] .lesser {
    display: none;
  }

  [data-wide] .figure {
    flex: 40%;
  }

  [data-wide] .stage {
    grid-area: stage;
    aspect-ratio: auto;
  }

  [data-wide] .pad {
    grid-area: pad;
    align-self: start;
    flex-wrap: wrap;
  }

  [data-wide] [part='toolbar'] {
    grid-area: tools;
    margin: 0;
    flex-wrap: wrap;
  }

  [data-wide] [part='toolbar'] .gap:has(.veil, .chip, .figure) {
    flex: 100%;
    order: -1;
  }

  [data-folded~='lesser'] .menu,
  [data-wide] .menu {
    display: flex;
  }
`;
