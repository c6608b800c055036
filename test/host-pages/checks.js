// What must hold of a game in any state.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { violations } from '../support/axe.js';
import { open } from '../support/page.js';
import { part, SCRIPT } from './games.js';
import { visitStates } from './states.js';

/** What sticks out of the element, or has text that does not fit it. */
export const spills = (game) =>
  game.evaluate((element) => {
    const frame = element.getBoundingClientRect();
    const parts = 'button, input, .figure, .board, .message, .sheet, .tile, .notice';
    const outside = ({ width, left, right, top, bottom }) =>
      width > 0 &&
      Math.max(frame.left - left, right - frame.right, frame.top - top, bottom - frame.bottom) > 1;
    return [...element.shadowRoot.querySelectorAll(parts)]
      .filter((node) => !node.closest('.sheet *'))
      .filter(
        (node) => outside(node.getBoundingClientRect()) || node.scrollWidth > node.clientWidth + 1,
      )
      .map((node) => `${node.className} ${node.textContent.trim()}`);
  });

export async function assertFillsBox(game) {
  const [box, frame] = [await game.boundingBox(), await part(game, 'frame').boundingBox()];
  for (const side of Object.keys(box)) assert.ok(Math.abs(box[side] - frame[side]) < 1.5, side);
}

/** The share of each of some things that the card lies over. */
export const coveredOf = (game, selector) =>
  game.evaluate((element, chosen) => {
    const card = element.shadowRoot.querySelector('[part~=message]')?.getBoundingClientRect();
    return [...element.shadowRoot.querySelectorAll(chosen)].map((node) => {
      const { left, right, top, bottom, width, height } = node.getBoundingClientRect();
      if (!card) return 0;
      const across = Math.min(right, card.right) - Math.max(left, card.left);
      const down = Math.min(bottom, card.bottom) - Math.max(top, card.top);
      return (Math.max(0, across) * Math.max(0, down)) / width / height;
    });
  }, selector);

const smallTargets = (game) =>
  game
    .locator('button:visible, input:visible')
    .evaluateAll((controls) =>
      controls
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map(({ outerHTML }) => outerHTML),
    );

export const hasFocus = (game) => game.evaluate((element) => !!element.shadowRoot.activeElement);

/** Each takes a game and the name of its state. */
export const CHECKS = {
  async accessible(game, state) {
    assert.deepEqual(await violations(game.page()), [], state);
    assert.deepEqual(await smallTargets(game), [], state);
    assert.ok(await hasFocus(game), state);
  },
  async fitsScreen(game, state) {
    const [box, screen] = [await game.boundingBox(), game.page().viewportSize()];
    assert.deepEqual(await spills(game), [], state);
    assert.ok(box.width <= screen.width - 16 && box.height <= screen.height, state);
  },
  async fitsBox(game, state) {
    assert.deepEqual(await spills(game), [], state);
    await assertFillsBox(game);
  },
  /** Only a pause covers any of the board, and a fifth at most. */
  async boardInView(game, state) {
    const [covered] = await coveredOf(game, '[part~=board]');
    assert.ok(covered <= (/paused|help/.test(state) ? 0.2 : 0), `${state}: ${covered}`);
  },
};

/** Takes a game through every state once, and makes all these checks at each. */
export async function checkStates(tag, attributes, screen, checks) {
  const html = `${SCRIPT}<main><h1>Post</h1><${tag} ${attributes}></${tag}><a href="#end">After</a></main>`;
  const { page, errors } = await open(html, { ...screen, reducedMotion: 'reduce' });
  if (checks.includes('accessible')) await page.addScriptTag({ content: axe.source });
  const game = page.locator(tag);
  await visitStates(game, async (state) => {
    for (const name of checks) await CHECKS[name](game, state);
  });
  assert.deepEqual(errors, []);
}
