import { html, type TemplateResult } from 'lit';
import type { Outcome, Stage } from '../kit/index.js';
import { snakesOf, type SnakeWorld } from './rules/world.js';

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

/** Who won and why, since it need not be the one with the higher score. */
export function verdict(world: SnakeWorld, { say }: Stage): Outcome {
  const { winner } = world.resources;
  const snakes = snakesOf(world);
  const crashed = snakes.flatMap(({ alive }, index) => (alive ? [] : index + 1));
  const [first, second] = snakes.map(({ body }) => body.length);
  const reason = ['lengths', 'crashed', 'bothCrashed'][crashed.length];
  return {
    title: winner === 'draw' ? say('snake.draw') : say('snake.winner', { player: winner! }),
    detail: say(`snake.${reason}`, { player: crashed[0], first, second }),
  };
}
