import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { allExtras } from '../../components/element/extras.js';
import { featuresWith } from '../../components/element/features.js';
import { defineElement } from '../../components/element/register.js';
import { presentation as snake } from '../../components/snake-game/presentation.js';
import { presentation as runner } from '../../components/south-park-run/presentation.js';
import { presentation as threes } from '../../components/threes-1536/presentation.js';
import { frames, mount, part, settle, useCleanPage, warnings } from '../contract/elements.js';
import { GAMES } from '../contract/games.js';

const FEATURES = featuresWith(allExtras());
const [clock, picture, ...optional] = FEATURES;

const TAGS = { snake: 'snake-game', runner: 'south-park-run', threes: 'threes-1536' };
const gameOf = ({ name }) => GAMES.find(({ rules }) => rules.tag === TAGS[name]);

let made = 0;

/** Defines a game's element again with these features, and gives its tag. */
function defineWith(presentation, features) {
  const tag = `trimmed-${++made}`;
  customElements.define(tag, defineElement(gameOf(presentation).rules, presentation, features));
  return tag;
}

/** Plays as a visitor would, or as the page where the way to do so was left out. */
async function assertPlays(presentation, features) {
  const has = (name) => features.some((feature) => feature.name === name);
  const { loss } = gameOf(presentation);
  const options = presentation === runner ? { size: 20 } : loss.options;
  const attributes = { seed: 'contract', speed: 4, pad: 'on', ...options };
  const game = await mount(defineWith(presentation, features), attributes);
  expect(part(game, 'board').childElementCount).to.be.above(0);

  game.focus();
  if (has('cards')) part(game, 'start').click();
  else game.start();
  if (has('keyboard')) await sendKeys({ press: 'ArrowDown' });
  else game.input('down');
  await frames(3);
  expect(game.state.step).to.be.above(0);
  // The runner's ending is half a minute away.
  if (presentation !== runner) {
    while (!game.state.over) await frames();
    expect(part(game, 'message')?.textContent.includes('Game over') ?? false).to.equal(
      has('cards'),
    );
  }

  for (const button of game.shadowRoot.querySelectorAll('.tools button')) {
    if (button.ariaLabel === 'Full screen') continue;
    button.click();
    await game.updateComplete;
  }
  game.restart();
  await settle();
  expect([game.state.status, game.input('down'), warnings]).to.deep.equal(['ready', true, []]);
  game.remove();
}

describe('the games still play', () => {
  useCleanPage();
  afterEach(() => localStorage.clear());

  const GAMES_IN_TURN = [threes, snake, runner];

  // No feature knows a game, so the games take turns. The last test has each without all of them.
  for (const [index, left] of optional.entries()) {
    it(`without ${left.name}`, () =>
      assertPlays(
        GAMES_IN_TURN[index % GAMES_IN_TURN.length],
        FEATURES.filter((feature) => feature !== left),
      ));
  }

  it('without any optional feature', async () => {
    for (const presentation of GAMES_IN_TURN) await assertPlays(presentation, [clock, picture]);
  });
});

describe('a new feature', () => {
  useCleanPage();

  // The example of docs/architecture.md.
  const steps = ({ state }) => ({
    figures: () => ({ name: 'steps', value: state.shown.world.step }),
  });

  it('needs nothing but its line in the list', async () => {
    const game = await mount(defineWith(threes, [...FEATURES, steps]), {
      seed: 'contract',
      save: 'off',
    });
    game.input('down');
    await settle();
    expect(part(game, 'steps').textContent).to.match(/steps\s+1/);
  });
});
