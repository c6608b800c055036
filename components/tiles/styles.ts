import { css } from 'lit';

export const tileStyles = css`
  [part~='board'] {
    background: var(--_board);
    overflow: clip;
  }

  .grid {
    --_cell: calc(100cqw / (var(--_columns) + 0.1));
    --_gutter: calc(var(--_cell) * 0.05);
    display: grid;
    grid-template: repeat(var(--_rows), minmax(0, 1fr)) / repeat(var(--_columns), minmax(0, 1fr));
    height: 100%;
    padding: var(--_gutter);
  }

  /* The gutter is a transparent border, so that a tile slides by whole multiples of its size. */
  .cell,
  .tile {
    border: var(--_gutter) solid transparent;
    border-radius: calc(var(--_gutter) + min(var(--_inner) * 0.75, var(--_cell) * 0.12));
    background: var(--_face) padding-box;
    contain: strict;
  }

  .cell {
    --_face: var(--_hollow);
  }

  .tile {
    z-index: 2;
    display: grid;
    place-content: center;
    font-size: calc(var(--_cell) * min(0.46, 1.14 / var(--_digits)));
    font-weight: 800;
    line-height: 1;
    letter-spacing: -0.03em;
  }

  /* Start sits on the gutter above the last row, where it covers no number. */
  [part~='frame'] {
    --_below-start: max(0px, min(100cqh, 100cqw / var(--_ratio)) / var(--_rows) - 20px);
  }

  /* Out of sight once it has slid, and removed with the next move, which saves a layout. */
  .leaving {
    z-index: 1;
    transform: scale(0);
  }
`;
