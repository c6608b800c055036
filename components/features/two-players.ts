import { css, type CSSResult } from 'lit';
import type { Feature } from '../contracts/feature.js';

const styles = (): CSSResult => css`
  /* Each player's own score says more than the higher of the two. */
  [data-duel] .panel ~ .figure {
    display: none;
  }

  [data-wide][data-duel] .panel {
    flex: 100%;
  }

  [data-wide][data-duel] .figure {
    min-width: 0;
    padding: 0 2px;
  }

  /* Two players sit at the two ends. */
  [data-wide][data-duel][data-padded] .layout {
    grid-template:
      'head stage tools' auto 'strip stage .' auto '. stage .' 1fr / 132px minmax(200px, 1fr)
      132px;
  }

  [data-wide][data-duel] .pad {
    grid-area: 3 / 1 / 4 / 4;
    justify-content: space-between;
    align-self: end;
  }

  /* Two crosses leave room for two columns each. */
  [data-wide][data-duel] .cross {
    flex: 0 0 112px;
    grid-template: 'up up' 52px 'left right' 52px 'down down' 52px / 1fr 1fr;
  }

  @container frame (width < 330px) {
    [data-duel] .cross {
      grid-template: 'up up' 44px 'left right' 44px 'down down' 44px / 1fr 1fr;
    }
  }

  [data-duel] .cross button {
    background: color-mix(in srgb, var(--_player) 16%, transparent);
    box-shadow: inset 0 -3px var(--_player);
  }
`;

/** Lays the frame out for two. It is made on demand, so that other games' scripts leave it out. */
export const twoPlayers = (): Feature => Object.assign(() => {}, { styles: styles() });
