import { html, type TemplateResult } from 'lit';
import type { Context, Feature } from '../contracts/feature.js';
import { ANIMATION_MS } from '../contracts/presentation.js';

export function drawHeader({ state, stage, offered }: Context, title: string): TemplateResult {
  const { say, number } = stage;
  return html`<div class="head">
    <p class="title"><span>${title}</span></p>
    <div class="panel"></div>
    <p class="figure" part="score">
      <span>${say('score')}</span> <b>${number(state.shown.world.score)}</b>
      <b class="gain" aria-hidden="true"></b>
    </p>
    ${offered('figures').map(
      (figure) =>
        figure &&
        html`<p class="figure" part=${figure.name}>
          <span>${say(figure.name)}</span> <b>${number(figure.value)}</b>
        </p>`,
    )}
  </div>`;
}

/** In a turn-based game, floats what the latest move gained up from the score. */
export const floatGains: Feature = ({ state, on, stage }) => {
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
