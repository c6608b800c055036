import { html, type TemplateResult } from 'lit';
import type { Presentation, Stage } from '../kit.js';
import { tilePresentation } from '../tiles/presentation.js';
import { valuesOf } from '../tiles/rules/world.js';
import { text as tileText } from '../tiles/text.js';
import { pointsOf, type ThreesWorld } from './rules/cards.js';
import { rules } from './rules/index.js';
import { text } from './text.js';
import { ThreesView } from './view.js';

const TALLIED_VALUES = 5;

/** What the highest cards were worth. */
function tally(world: ThreesWorld, { number }: Stage): TemplateResult {
  const cards = valuesOf(world).filter(pointsOf);
  const highest = [...new Set(cards)].sort((a, b) => b - a).slice(0, TALLIED_VALUES);
  return html`<div class="tally">
    ${highest.reverse().map((value) => {
      const count = cards.filter((card) => card === value).length;
      return html`<div>
        <span class="card">${value}</span> +${number(count * pointsOf(value))}
      </div>`;
    })}
  </div>`;
}

const coming = ({ resources }: ThreesWorld, { say }: Stage): string =>
  ` ${say('threes.coming', { cards: resources.next.join(', ') })}`;

export const presentation: Presentation<ThreesWorld> = {
  ...tilePresentation,
  rules,
  name: 'threes',
  text: { ...tileText, ...text },
  createView: (stage) => new ThreesView(stage),
  announce: (world, facts, stage) =>
    tilePresentation.announce(world, facts, stage) + coming(world, stage),
  describe: (world, stage) => tilePresentation.describe(world, stage) + coming(world, stage),
  outcome: (world, stage) => ({
    ...tilePresentation.outcome(world, stage),
    ...(world.over && { detail: tally(world, stage) }),
  }),
};
