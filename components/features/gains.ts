import { css, type CSSResult } from 'lit';
import type { Feature } from '../contracts/feature.js';
import { ANIMATION_MS } from '../contracts/presentation.js';

/** In a turn-based game, floats what the latest move gained up from the score. */
const floatGains: Feature = ({ state, on, stage }) => {
  let score = 0;
  let gain = 0;
  let floating: Animation | undefined;

  on('changed', (facts) => {
    const before = score;
    score = state.shown.world.score;
    if (facts && score > before && !state.rules.tickTime && !stage.calm) gain = score - before;
  });
  on('drawn', () => {
    if (!gain) return;
    const label = stage.root.querySelector('.gain')!;
    label.textContent = `+${stage.number(gain)}`;
    gain = 0;
    floating?.cancel();
    floating = label.animate(
      { opacity: [1, 1, 0], transform: ['none', 'translateY(-22px)'] },
      ANIMATION_MS / stage.speed,
    );
  });
};

const styles = (): CSSResult => css`
  .gain {
    position: absolute;
    inset: 12px 0 auto;
    color: var(--_mark);
    opacity: 0;
  }
`;

export const gains = (): Feature => Object.assign(floatGains, { styles: styles() });
