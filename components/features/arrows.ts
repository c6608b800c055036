import { css, html, type CSSResult, type TemplateResult } from 'lit';
import type { Feature } from '../contracts/feature.js';
import { DIRECTIONS, STEP_X, STEP_Y } from '../core/directions.js';
import { ARROW, icon } from '../page/icons.js';

/** The on-screen controls of a game that draws none of its own: four buttons for each player. */
const arrowPad: Feature = ({ state, ask, presentation, stage }) => {
  /** The latest press already made its move when the finger came down. */
  let movedOnPress = false;

  function arrow(direction: number, player: number, whose: string): TemplateResult {
    const move = (): boolean => ask.steer(STEP_X[direction], STEP_Y[direction], player);
    // Waiting for the click would be too slow in play, but before that a touch may be a scroll.
    const press = (): void => {
      movedOnPress = stage.engaged;
      if (movedOnPress) move();
    };
    const click = ({ detail }: MouseEvent): void => {
      if (!detail || !movedOnPress) move();
    };
    return html`<button
      class="tool ${DIRECTIONS[direction]}"
      aria-label=${whose + stage.say(DIRECTIONS[direction])}
      @pointerdown=${press}
      @click=${click}
    >
      ${icon(ARROW)}
    </button>`;
  }

  function crosses(): TemplateResult[] | undefined {
    const { rules, world } = state.shown;
    const { players = 1 } = world.options;
    const { step } = rules.controls;
    if (!step) return undefined;
    // The first player is on the left, as in a swipe.
    return [1, 2].slice(0, players).map((player) => {
      const name = players > 1 ? stage.say('player', { player }) : '';
      return html`<div class="cross" data-player=${player}>
        ${name && html`<b aria-hidden="true">${name}</b>`}
        ${DIRECTIONS.map((way, direction) => step[way] && arrow(direction, player, name && `${name}: `))}
      </div>`;
    });
  }

  return { pad: () => state.padded && !presentation.pad && crosses() };
};

const styles = (): CSSResult => css`
  .cross {
    flex: 1;
    max-width: 260px;
    display: grid;
    grid-template: 'left up right' 44px 'left down right' 44px / 1fr 1fr 1fr;
    gap: 4px;
  }

  .cross button {
    background: var(--_wash);
    color: var(--_player-mark, var(--_ink));
  }

  .cross b {
    grid-column: 1 / -1;
    font-size: 12px;
    line-height: 1;
    text-align: center;
  }

  .cross .up {
    grid-area: up;
  }

  .cross .right {
    grid-area: right;
  }

  .cross .down {
    grid-area: down;
  }

  .cross .left {
    grid-area: left;
  }
`;

export const arrows = (): Feature => Object.assign(arrowPad, { styles: styles() });
