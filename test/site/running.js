// Wins a runner on a stopped clock, by holding the keys that the bot holds in a copy of the game.
import assert from 'node:assert/strict';
import { copyOf } from '../host-pages/tour.js';
import { KEYS } from './gallery.js';
import { BEAT_TICKS, movesOf } from './packs.js';

const TICK_MS = 1000 / 60;
/** A longer frame is a stall, on which the game does not catch up. */
const MOST_BEATS = 2;

const stateOf = (game) => game.evaluate(({ state }) => state);

/** Plays a game that has been started, and has yet to take a step. */
export async function run(page, game) {
  const copy = await copyOf(game);
  let held = [];
  async function hold(keys) {
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
    held = keys;
  }

  // The first frame only sets the clock going. Half a tick more keeps rounding from losing a step.
  await page.clock.fastForward(BEAT_TICKS * TICK_MS);
  let extra = Math.round(TICK_MS / 2);
  for (const { action, beats } of movesOf(copy)) {
    if (action === 'grab') await page.keyboard.press('Space');
    else if (action) await hold(action.split('-').flatMap((way) => KEYS[way] ?? []));
    for (let left = beats; left; extra = 0) {
      const now = Math.min(left, extra ? 1 : MOST_BEATS);
      await page.clock.fastForward(Math.round(now * BEAT_TICKS * TICK_MS) + extra);
      left -= now;
    }
  }
  await hold([]);
  assert.deepEqual(await stateOf(game), copy.state);
  assert.equal(copy.state.status, 'won');
}
