import { css } from 'arcade-elements/kit';

export const styles = css`
  [part~='frame'] {
    --_finale: 0.9s;
    --mines-turf: var(--arcade-board, #58b368);
    --mines-soil: #f1e6d0;
    --mines-light: 34%;
  }

  [part~='frame'][data-dark] {
    --mines-turf: var(--arcade-board, #35875a);
    --mines-soil: #38343c;
    --mines-light: 74%;
  }

  .mines-left {
    font-weight: 700;
  }

  [part~='cell'] {
    position: relative;
    margin: calc(var(--_cell) * 0.04);
    border-radius: min(var(--_inner), 20%);
    background: var(--mines-soil);
    color: hsl(var(--mines-hue, 280) 75% var(--mines-light));
    font-weight: 800;
    forced-color-adjust: none;
  }

  [data-seen='1'] {
    --mines-hue: 220;
  }
  [data-seen='2'] {
    --mines-hue: 140;
    color: hsl(140 70% calc(var(--mines-light) - 10%));
  }
  [data-seen='3'] {
    --mines-hue: 0;
  }
  [data-seen='5'] {
    --mines-hue: 20;
  }

  /* The turf, which shrinks away when the cell is dug. */
  [part~='cell']::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: linear-gradient(#ffffff30, #fff0 70%) var(--mines-turf);
    box-shadow: inset 0 calc(var(--_cell) * -0.08) #0003;
    scale: 0;
    transition: scale 0.2s var(--mines-delay);
  }

  :is([data-seen='hidden'], [data-seen='flag'])[part~='cell']::before {
    scale: 1;
    transition: none;
  }

  @media (hover) {
    [data-seen='hidden']:hover::before {
      filter: brightness(1.15);
    }
  }

  :is([data-seen='flag'], [data-seen='mine'])::after {
    content: '';
    position: absolute;
    inset: 16%;
    animation: mines-pop 0.25s backwards;
  }

  [data-seen='flag']::after {
    background: linear-gradient(90deg, #fff 33%, #e5352b 0);
    clip-path: polygon(20% 0, 33% 0, 92% 28%, 33% 56%, 33% 92%, 20% 92%);
  }

  [data-seen='mine']::after {
    --mines-iron: hsl(250 12% calc(var(--mines-light) * 1.4 - 28%));
    border-radius: 50%;
    background:
      radial-gradient(circle at 40% 38%, #fff 9%, #fff0 11%),
      radial-gradient(closest-side, var(--mines-iron) 72%, #0000 75%),
      repeating-conic-gradient(from -7deg, var(--mines-iron) 0 14deg, #0000 15deg 45deg);
    animation-delay: var(--mines-delay);
  }

  /* The mine that went off, and a flag that had none under it. */
  [data-wrong][part~='cell'] {
    --mines-turf: #9a958c;
    --mines-light: 28%;
    background: #ff6b57;
  }

  @keyframes mines-pop {
    from {
      scale: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    [part~='cell']::before,
    [part~='cell']::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
