import { setTimeout as sleep } from 'node:timers/promises';
import { tags } from '../../../scripts/project.js';
import { medians, onPage, PEER, rounded, withGame } from './harness.js';

const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const KEYS_A_SECOND = 4;
const SECONDS = 6;

/** Everything is at its default, saving included, but for what keeps a game from ending. */
const ATTRIBUTES = { 'snake-game': 'walls="wrap"' };

async function pressKeys({ keyboard }, seconds) {
  const start = performance.now();
  for (let count = 0; count < seconds * KEYS_A_SECOND; count++) {
    await keyboard.down(KEYS[count % 4]);
    await sleep(start + ((count + 1) * 1000) / KEYS_A_SECOND - performance.now());
    await keyboard.up(KEYS[count % 4]);
  }
}

/** In milliseconds a second. */
export const costInPlay = (body) =>
  onPage(body, async ({ page, costOf }) => {
    await page.evaluate('game.focus()');
    await pressKeys(page, 2);
    const cost = await costOf(() => pressKeys(page, SECONDS));
    // The peer has no `state`.
    if (await page.evaluate('game.state && game.state.status !== "playing"')) {
      throw new Error(`The game stopped before its sample did: ${body}`);
    }
    return cost / SECONDS;
  });

export async function play() {
  const subjects = [PEER, ...tags];
  const costs = await medians(subjects, (tag) =>
    costInPlay(withGame(tag, `seed="bench" ${ATTRIBUTES[tag] ?? ''}`)),
  );
  const row = (cost) => ({ 'ms a second': rounded(cost), '× the peer': rounded(cost / costs[0]) });
  return Object.fromEntries(subjects.map((tag, index) => [tag, row(costs[index])]));
}
