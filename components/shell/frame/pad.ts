import { html, type TemplateResult } from 'lit';
import { DIRECTIONS } from '../../core/directions.js';
import type { Shell } from '../shell.js';
import { icon } from './icons.js';

/** The latest press already made its move when the finger came down. */
let movedOnPress = false;

function cross(shell: Shell, player: number, players: number): TemplateResult {
  const whose = players > 1 ? `${shell.say('player', { player })}: ` : '';
  return html`<div class="cross player${player}">
    ${DIRECTIONS.map((direction) => {
      // Waiting for the click would be too slow in play, but before that a touch may be a scroll.
      const press = (): void => {
        movedOnPress = shell.presence.engaged;
        if (movedOnPress) shell.play(direction, player);
      };
      const click = ({ detail }: MouseEvent): void => {
        if (!detail || !movedOnPress) shell.play(direction, player);
      };
      return html`<button
        class="tool ${direction}"
        aria-label=${whose + shell.say(direction)}
        @pointerdown=${press}
        @click=${click}
      >
        ${icon('arrow')}
      </button>`;
    })}
  </div>`;
}

/** The on-screen controls: the game's own, or four buttons for each player. */
export function pad(shell: Shell): TemplateResult {
  const { players = 1 } = shell.session.game.options;
  // The second player is on the left, as WASD is on a keyboard.
  const crosses = (): TemplateResult[] =>
    [2, 1].slice(-players).map((p) => cross(shell, p, players));
  return html`<div class="pad" part="pad">${shell.presentation.pad?.(shell) ?? crosses()}</div>`;
}
