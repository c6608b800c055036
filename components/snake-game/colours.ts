import { css } from 'lit';
import { contrasting } from '../kit/own-drawing.js';

export const colours = css`
  [part~='frame'] {
    --_own-grass: var(--arcade-board, var(--_under-piece));
    --_grass: var(--_own-grass, #bfe3a0);
    --_mown: var(--_own-mown, #ffffff38);
    --_hedge: var(--_own-hedge, color-mix(in srgb, var(--_own-grass, #80e889) 60%, #000));
    --_own-first: var(--arcade-snake, var(--_matching-first));
    --_own-second: var(--arcade-snake-2, var(--_matching-second));
    --_own-stone: var(--arcade-obstacle, var(--_matching-stone));
    --_first: var(--_own-first, #4b48d9);
    --_second: var(--_own-second, #c94f06);
    --_fruit: var(--arcade-food, var(--_matching-fruit, #ee3b45));
    --_stone: var(--_stone-side, #5f6575);
    --_stone-top: var(--_own-stone, #969dae);
    --_stone-side: color-mix(in srgb, var(--_own-stone) 70%, #000);
    /* The theme's board suits a piece that is darker than this; in the dark theme, lighter. */
    --_limit: 59;
  }

  [data-dark] {
    --_grass: var(--_own-grass, #1d3b36);
    --_mown: var(--_own-mown, #ffffff0b);
    --_hedge: var(--_own-hedge, color-mix(in srgb, var(--_own-grass, #084c33) 80%, #fff));
    --_first: var(--_own-first, #8f9bff);
    --_second: var(--_own-second, #ffab4d);
    --_limit: 42;
  }

  /*
   * A piece's colour gives a board that it shows on, and a board's gives the other pieces. Each of
   * these has no value unless the page set one of them.
   */
  @supports (color: lch(from red calc(l * alpha) c h)) {
    [part~='frame'] {
      --_piece: var(
        --arcade-snake,
        var(--arcade-snake-2, var(--arcade-food, var(--arcade-obstacle)))
      );
      --_pale: clamp(0, (l - var(--_limit)) * 9999, 1);
      --_under-piece: lch(
        from var(--_piece)
          calc(var(--_pale) * min(22, l - 41) + (1 - var(--_pale)) * max(87, l + 39))
          calc(30 - var(--_pale) * 18) calc(130 + var(--_pale) * 50) / 1
      );
      --_own-mown: lch(
        from var(--_own-grass) 100 0 0 / calc(0.03 + var(--_seen) * var(--_seen) / 50000)
      );
      --_own-hedge: lch(
        from var(--_own-grass) calc(var(--_seen) + clamp(-28, var(--_darkness), 18)) calc(c * alpha)
          h / 1
      );
      --_matching-first: ${contrasting('--_own-grass', 38, 68, 70, 297, 40)};
      --_matching-second: ${contrasting('--_own-grass', 48, 78, 70, 60, 40)};
      --_matching-fruit: ${contrasting('--_own-grass', 50, 62, 75, 30, 40)};
      --_matching-stone: ${contrasting('--_own-grass', 50, 64, 9, 275, 40)};
    }
  }

  .player1,
  [data-winner='1'] [part~='message'],
  [data-player='1'] {
    --_player: var(--_first);
  }

  .player2,
  [data-winner='2'] [part~='message'],
  [data-player='2'] {
    --_player: var(--_second);
  }

  /* A snake's colour is only known to show on the frame while both are the theme's. */
  [data-player] {
    --_recoloured: color-mix(in srgb, var(--_ink) 100%, var(--_own-grass, var(--_own-paper)));
    --_player-mark: var(--_recoloured, var(--_player));
  }
`;
