import { html, type TemplateResult } from 'lit';
import type { Stage } from '../kit/index.js';
import type { SnakeWorld } from './rules/world.js';

const KEYS = ['↑←↓→', 'WASD'];

/** Tells two players whose keys and gamepads are whose. The pads on the screen say so themselves. */
export function intro(
  { options }: SnakeWorld,
  { say, padded, gamepads }: Stage,
): TemplateResult | undefined {
  if (options.players < 2 || padded) return undefined;
  return html`<div class="duel" dir="ltr">
    ${KEYS.map(
      (keys, index) =>
        html`<p data-player=${index + 1}>
          <b>${say('player', { player: index + 1 })}</b>
          ${[...keys, ...(index < gamepads ? ['🎮'] : [])].map((key) => html`<kbd>${key}</kbd>`)}
        </p>`,
    )}
  </div>`;
}
