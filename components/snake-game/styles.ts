import { css } from 'lit';

export const styles = css`
  .field,
  .rockery {
    display: grid;
    grid-template: repeat(var(--_rows), minmax(0, 1fr)) / repeat(var(--_columns), minmax(0, 1fr));
  }

  .field {
    position: relative;
    height: 100%;
    border: 5px solid var(--_hedge);
    border-radius: inherit;
    background: repeating-conic-gradient(var(--_mown) 0 25%, transparent 0 50%) 0 0 /
      calc(200% / var(--_columns)) calc(200% / var(--_rows)) var(--_grass);
    contain: strict;
  }

  /* Gaps in the hedge say that the snake can pass. */
  .wrap {
    border-style: dotted;
  }

  .field svg {
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .layer,
  .snake {
    position: absolute;
    inset: 0;
    contain: strict;
  }

  .apple {
    scale: 1.15;
    overflow: visible;
  }

  .likeness {
    display: grid;
    place-content: center;
    scale: 1.2;
    contain: size layout;
    color: var(--_fruit);
    font-size: calc((100cqw - 10px) / var(--_columns) * 0.8);
    font-weight: 800;
    line-height: 1;
  }

  .field img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
    pointer-events: none;
  }

  .field > img {
    z-index: -1;
    object-fit: cover;
  }

  .likeness.stone {
    scale: 1;
  }

  .face .likeness {
    height: 100%;
    scale: var(--_facing, 1.5) 1.5;
    filter: drop-shadow(0 1px 1px #0006);
  }

  .leftward {
    --_facing: -1.5;
  }

  .gaping .likeness {
    transform: scale(1.15);
  }

  .fruit {
    fill: var(--_fruit);
  }
  .leaf {
    fill: var(--arcade-food, #2f9e4f);
  }

  .stalk,
  .shine {
    fill: none;
    stroke: var(--arcade-food, #7a4a25);
    stroke-width: 0.8;
  }

  .shine {
    stroke: #fffa;
  }
  .stone {
    fill: var(--_stone);
  }
  .stone-top {
    fill: var(--_stone-top);
  }

  .snake {
    fill: var(--_player);
  }

  .body {
    fill: none;
    stroke: var(--_player);
    stroke-width: 0.76;
  }

  .piece {
    position: absolute;
    width: calc(100% / var(--_columns));
    height: calc(100% / var(--_rows));
    background: var(--_player);
    contain: size layout;
    will-change: transform;
  }

  .round {
    border-radius: 50%;
  }

  /* It has no place until the step after the bite. */
  .lump:not([style]) {
    display: none;
  }

  .face {
    z-index: 1;
    background: none;
  }

  .face svg {
    display: block;
    overflow: visible;
  }

  .jaw {
    transform: scale(0.5);
  }

  .gaping .jaw {
    transform: none;
  }

  .gaping :is(.snout, .nostrils) {
    transform: translateY(0.1px);
  }

  .throat {
    fill: #6b0f2e;
  }

  .eyes,
  .fangs {
    fill: #fff;
  }

  .nostrils {
    fill: #1c174099;
  }

  .pupils {
    fill: #1c1740;
    transform: rotate(var(--_gaze)) translateY(-0.08px) rotate(calc(-1 * var(--_gaze)));
  }

  /* The second snake has masked eyes as well as another colour. */
  .player2 .eyes,
  .crosses {
    stroke: #1c1740;
    stroke-width: 0.08;
  }

  .crosses,
  .dead .pupils {
    display: none;
  }

  .dead .crosses {
    display: inline;
  }

  /* Who has which keys: each on their snake's side. */
  .duel {
    flex: 100%;
    display: flex;
    justify-content: space-between;
    gap: 8px;
    color: var(--_ink);
    font-size: 13px;
    font-weight: 700;
  }

  .duel p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 3px;
  }

  .duel b {
    flex: 100%;
  }

  .duel kbd {
    color: var(--_player-mark);
    box-shadow: inset 0 -3px var(--_player);
  }

  :is([data-winner='1'], [data-winner='2']) [part~='message']::before {
    content: '';
    align-self: center;
    width: 96px;
    height: 26px;
    margin: -3px -10px;
    scale: 0.75;
    border-radius: 13px;
    background:
      radial-gradient(circle at 84px 7px, #1c1740 2.5px, #fff 3px 5px, transparent 5.5px),
      radial-gradient(circle at 84px 19px, #1c1740 2.5px, #fff 3px 5px, transparent 5.5px),
      var(--_player);
  }
`;
