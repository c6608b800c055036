import { css } from 'lit';

export const styles = css`
  [part~='frame'] {
    --_board: var(--arcade-board, #c5dcdc);
    --_hollow: #1d4a5017;
    --_card: #fff;
  }

  [data-dark] {
    --_board: var(--arcade-board, #243740);
    --_hollow: #0003;
    --_card: #f0eee9;
  }

  .tile,
  .card {
    --_face: var(--_card);
    --_edge: #e3c68c;
    color: #2b2838;
  }

  .tile {
    padding-bottom: calc(var(--_gutter) * 1.6);
    box-shadow: inset 0 calc(var(--_gutter) * -1.6) var(--_edge);
  }

  .one {
    --_face: #1878cf;
    --_edge: #0f5599;
    color: #fff;
  }

  .two {
    --_face: #da3354;
    --_edge: #a51f41;
    color: #fff;
  }

  .top {
    --_face: #ffe9a6;
    --_edge: #e9a520;
    color: #8f2a10;
  }

  .dyed {
    --_edge: color-mix(in oklab, var(--_face) 80%, #000);
  }

  .tile img {
    height: 78%;
  }

  /* A crown, so that the top card is not told by colour alone. */
  .top::before {
    content: '';
    position: absolute;
    inset: 5% 38% 82%;
    background: #e08e00;
    clip-path: polygon(0 15%, 27% 52%, 50% 0, 73% 52%, 100% 15%, 90% 100%, 10% 100%);
  }

  /* The number moves up for the face. */
  .tile.mugged {
    padding-bottom: calc(var(--_cell) * 0.16);
    font-size: calc(var(--_cell) * min(0.4, 1.1 / var(--_digits)));
  }

  .mug {
    position: absolute;
    left: 17%;
    bottom: 11%;
    width: 66%;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .eyes {
    stroke-width: 3.4;
  }

  .eager .eyes {
    stroke-width: 4.6;
  }

  .eager .mouth {
    fill: #ff8f9f;
  }

  .sparks {
    z-index: 3;
    opacity: 0;
    background: repeating-conic-gradient(
      #ffb300 0 7deg,
      #0000 0 15deg,
      #ff5c7c 0 21deg,
      #0000 0 30deg
    );
    mask: radial-gradient(closest-side, #0000 72%, #000 0 99%, #0000);
  }

  .cards {
    display: flex;
    justify-content: center;
    gap: 2px;
  }

  .card {
    min-width: 22px;
    padding: 0 3px 2px;
    border-radius: 5px;
    background: var(--_face);
    box-shadow:
      inset 0 -3px var(--_edge),
      0 0 0 1px var(--_wash);
    font-size: 13px;
    font-weight: 800;
    line-height: 23px;
    text-align: center;
    max-width: 72px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .card img {
    display: block;
    width: 19px;
    height: 23px;
    object-fit: contain;
  }

  /* With no header, the next card is a label under the board. */
  .next.tucked {
    display: flex;
    align-items: center;
    gap: 4px;
    height: auto;
    padding: 0;
    background: none;
  }

  .tucked .card {
    min-width: 22px;
    padding-block: 0;
    border-radius: 4px;
    font-size: 12px;
    line-height: 18px;
  }

  .tucked .card img {
    height: 18px;
  }

  .next {
    min-width: 46px;
    padding: 0 5px;
  }

  .tally {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 7px;
    margin: 2px 0;
    font-size: 11px;
    font-weight: 600;
  }

  .tally > div {
    display: flex;
    align-items: center;
    gap: 2px;
    animation: count-in 0.2s 0.7s backwards;
  }

  .tally > :nth-child(2) {
    animation-delay: 0.85s;
  }
  .tally > :nth-child(3) {
    animation-delay: 1s;
  }
  .tally > :nth-child(4) {
    animation-delay: 1.15s;
  }
  .tally > :nth-child(n + 5) {
    animation-delay: 1.3s;
  }

  @keyframes count-in {
    from {
      opacity: 0;
    }
  }
`;
