import { html, type TemplateResult } from 'lit';
import type { Presentation, Stage } from '../kit/index.js';
import { element, gridText } from '../kit/own-drawing.js';
import { Faces } from '../tiles/faces.js';
import { tilePresentation } from '../tiles/presentation.js';
import { valuesOf } from '../tiles/rules/world.js';
import { text as tileText } from '../tiles/text.js';
import { pointsOf, type ThreesWorld } from './rules/cards.js';
import { featOf } from './rules/highest.js';
import { sound } from './sounds.js';
import { tileStyles } from '../tiles/styles.js';
import { styles } from './styles.js';
import { text } from './text.js';
import { cardSet, smallSet, ThreesView } from './view.js';

const TALLIED_VALUES = 5;

const shared = tilePresentation(cardSet, 'threes');

/** What the highest cards were worth, and the others together, so that it adds up to the score. */
function tally(world: ThreesWorld, stage: Stage): TemplateResult {
  const faces = new Faces(smallSet, stage);
  const cards = valuesOf(world).filter(pointsOf);
  const highest = [...new Set(cards)].sort((a, b) => b - a).slice(0, TALLIED_VALUES);
  const worth = (chosen: (card: number) => boolean): number =>
    cards.filter(chosen).reduce((sum, card) => sum + pointsOf(card), 0);
  const rest = worth((card) => !highest.includes(card));
  return html`<div class="tally">
    ${rest ? html`<div>${stage.say('threes.others')} +${stage.number(rest)}</div>` : ''}
    ${highest.reverse().map((value) => {
      const card = element('');
      faces.paint(card, 'card', value, world, Infinity);
      return html`<div>${card} +${stage.number(worth((each) => each === value))}</div>`;
    })}
  </div>`;
}

function coming({ resources }: ThreesWorld, stage: Stage): string {
  const faces = new Faces(cardSet, stage);
  const cards = resources.next.map((value) => faces.name(value)).join(', ');
  return cards && ` ${stage.say('threes.coming', { cards })}`;
}

function feat(world: ThreesWorld, stage: Stage): string {
  const card = featOf(world);
  return card
    ? `${stage.say('threes.highest', { card: new Faces(cardSet, stage).name(card.value) })} `
    : '';
}

export const presentation: Presentation<ThreesWorld> = {
  ...shared,
  text: { ...gridText, ...tileText, ...text },
  styles: [tileStyles, styles],
  createView: (stage) => new ThreesView(stage),
  sound,
  announce: (world, facts, stage) =>
    feat(world, stage) + shared.announce(world, facts, stage) + coming(world, stage),
  describe: (world, stage) => shared.describe(world, stage) + coming(world, stage),
  outcome: (world, stage) => ({
    ...shared.outcome(world, stage)!,
    ...(world.over && { detail: tally(world, stage) }),
  }),
};
