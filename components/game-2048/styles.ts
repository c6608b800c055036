import { css } from 'lit';

/** Sand to coral, through berry and blue, to gold at 2048; then deep colours ringed with gold. */
export const styles = css`
  [part~='frame'] {
    --_board: var(--arcade-board, #d9d2c5);
    --_hollow: #fff6;
  }

  [data-dark] {
    --_board: var(--arcade-board, #2c2e3c);
    --_hollow: #ffffff0d;
  }

  .tile {
    --_face: #22202e;
    color: #fff;
    box-shadow: inset 0 calc(var(--_gutter) * -0.8) #00000021;
  }

  .rank1,
  .rank2,
  .rank3,
  .rank4,
  .rank11 {
    color: #3d2f25;
  }

  .rank1 {
    --_face: #fffaf0;
  }
  .rank2 {
    --_face: #ffe9b8;
  }
  [data-dark] .rank1 {
    --_face: #dcd8e4;
  }
  [data-dark] .rank2 {
    --_face: #f1d9a7;
  }
  .rank3 {
    --_face: #ffbf78;
  }
  .rank4 {
    --_face: #ff9468;
  }
  .rank5 {
    --_face: #d93f4c;
  }
  .rank6 {
    --_face: #bd2f7b;
  }
  .rank7 {
    --_face: #8a3fc4;
  }
  .rank8 {
    --_face: #5551dc;
  }
  .rank9 {
    --_face: #1773cf;
  }
  .rank10 {
    --_face: #08827d;
  }
  .rank11 {
    --_face: linear-gradient(150deg, #ffe985, #ffb81f);
  }
  .rank12 {
    --_face: #14603c;
  }
  .rank13 {
    --_face: #123f73;
  }
  .rank14 {
    --_face: #46237d;
  }
  .rank15 {
    --_face: #7a1648;
  }
  .rank16 {
    --_face: #7d3010;
  }

  .beyond {
    color: #ffe58f;
    box-shadow: inset 0 0 0 calc(var(--_gutter) * 0.6) #ffcf4d;
  }
`;
