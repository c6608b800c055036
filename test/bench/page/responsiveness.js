import { setTimeout as sleep } from 'node:timers/promises';
import { tags } from '../../../scripts/project.js';
import { before, watchPending } from '../../host-pages/probe.js';
import { onPage, rounded, withGame } from './harness.js';

export const FOUR_GAMES = tags
  .map((tag) => `<${tag} style="float:left;width:480px"></${tag}>`)
  .join('');
const SCRIPT = '<script src="/arcade.js" defer></script>';

const STATES = {
  ready: () => {},
  paused: (games) => games.forEach((game) => (game.input('up'), game.pause())),
  'off screen, under autoplay': (games) => {
    games.forEach((game) => (game.autoplay = true));
    scrollTo(0, 4000);
  },
};

export async function idle() {
  const rows = {};
  for (const [name, enter] of Object.entries(STATES)) {
    const measure = async ({ page, costOf }) => {
      await page.$$eval(tags.join(), enter);
      await sleep(1500);
      const cost = await costOf(() => sleep(3000));
      const waiting = await page.evaluate('pending().length');
      return { 'ms a second': rounded(cost / 3), 'timers, frames and animations': waiting };
    };
    const body = `${SCRIPT}${FOUR_GAMES}<p style="height:5000px">`;
    rows[name] = await onPage(body, measure, before(watchPending));
  }
  return rows;
}

/** Notes for each key that made a move whether the board had changed by the next frame. */
function watchKeys() {
  const board = window.game.shadowRoot.querySelector('[part~=board]');
  window.results = [];
  const check = () => {
    const [picture, { step }] = [board.innerHTML, window.game.state];
    requestAnimationFrame(() => {
      if (window.game.state.step > step) window.results.push(board.innerHTML !== picture);
    });
  };
  addEventListener('keydown', check, true);
}

export async function latency() {
  const rows = {};
  for (const tag of ['game-2048', 'threes-1536']) {
    rows[tag] = await onPage(withGame(tag, 'seed="bench"'), async ({ page }) => {
      await page.evaluate(watchKeys);
      await page.evaluate('game.focus()');
      await page.keyboard.type('asdw'.repeat(8), { delay: 60 });
      const results = await page.evaluate('results');
      return { moves: results.length, 'shown in the next frame': results.filter(Boolean).length };
    });
  }
  return rows;
}
