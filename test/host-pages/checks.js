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

/** The labels, buttons and words that lie over the board. A sheet is left out: it stops the game. */
export const overBoard = (game) =>
  game.evaluate((element) => {
    const { shadowRoot } = element;
    for (const each of shadowRoot.getAnimations())
      if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    const board = shadowRoot.querySelector('[part~=board]').getBoundingClientRect();
    const liesOver = ({ left, right, top, bottom }) =>
      Math.min(right, board.right) - Math.max(left, board.left) > 1 &&
      Math.min(bottom, board.bottom) - Math.max(top, board.top) > 1;
    const hasWords = ({ childNodes }) =>
      [...childNodes].some(({ nodeType, data }) => nodeType === Node.TEXT_NODE && data.trim());
    return [...shadowRoot.querySelectorAll('*')]
      .filter((node) => hasWords(node) || node.matches('button, a, img, .chip, .message, .own'))
      .filter((node) => !node.closest('.board, .unseen, .cover, style'))
      .filter((node) => node.checkVisibility({ visibilityProperty: true }))
      .filter((node) => liesOver(node.getBoundingClientRect()))
      .map((node) => `${node.localName}.${node.className} ${node.textContent.trim()}`);
  });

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
  async boardInView(game, state) {
    assert.deepEqual(await overBoard(game), [], state);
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
