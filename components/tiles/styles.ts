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
    position: relative;
    height: 100%;
    padding: var(--_gutter);
  }

  .cell,
  .tile {
    margin: var(--_gutter);
    border-radius: min(var(--_inner) * 0.75, var(--_cell) * 0.12);
    background: var(--_face);
    contain: strict;
  }

  .cell {
    --_face: var(--_own-hollow, var(--_hollow));
  }

  /* Over the tiles, so that a new one slides out from under it. */
  .block {
    z-index: 3;
    background: repeating-linear-gradient(-45deg, #0000 0 7%, #ffffff1f 7.5% 14%, #0000 14.5%)
      #555366;
    box-shadow: inset 0 calc(var(--_gutter) * -0.8) #0004;
  }

  .tiles {
    position: absolute;
    z-index: 2;
    grid-area: 1 / 1 / 2 / 2;
    inset: 0;
    contain: size layout;
  }

  .spot {
    position: absolute;
    z-index: 2;
    width: 100%;
    height: 100%;
    contain: size layout;
  }

  .spot .tile {
    position: absolute;
    inset: 0;
  }

  .tile {
    display: grid;
    place-content: center;
    font-size: calc(var(--_cell) * min(0.46, 1.14 / var(--_digits)));
    font-weight: 800;
    line-height: 1;
    letter-spacing: -0.03em;
    text-align: center;
    overflow-wrap: anywhere;
    outline: 1px solid var(--_rim);
  }

  .tile.emoji {
    font-size: calc(var(--_cell) * 0.54);
    font-weight: 400;
    letter-spacing: 0;
  }

  .tile img {
    position: absolute;
    inset: 7%;
    width: 86%;
    height: 86%;
    object-fit: contain;
    pointer-events: none;
  }

  /* Each of these has no value unless the page set the colour that it comes from. */
  @supports (color: lch(from red calc(l * alpha) c h)) {
    [part~='frame'] {
      --_tint: clamp(0, (88 - var(--_seen)) * 999, 1);
      --_own-hollow: lch(
        from var(--arcade-board) calc(var(--_tint) * 100) 0 0 /
          calc(0.06 + var(--_tint) * var(--_seen) / 400)
      );
      /* A tile may be the colour of the board. */
      --_rim: lch(from var(--arcade-board) clamp(0, var(--_darkness), 100) 0 0 / 0.16);
    }

    .dyed.dyed {
      --_rim: lch(from var(--_board) clamp(0, var(--_darkness), 100) 0 0 / 0.16);
      color: lch(from var(--_face) clamp(0, var(--_darkness), 100) 0 0 / 1);
    }
  }

  .legend {
    --_cell: 56px;
    --_gutter: 3px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(76px, 1fr));
    gap: 6px 4px;
    font-size: 12px;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .legend li {
    flex-direction: column;
    gap: 2px;
  }

  .legend .tile {
    width: 50px;
    height: 50px;
    outline: 1px solid var(--_line);
  }

  .legend small {
    display: block;
    color: var(--_soft);
  }

  /* Out of sight once it has slid, and removed with the next move, which saves a layout. */
  .spot.leaving {
    z-index: 1;
    transform: scale(0);
  }
`;
