import { bot, playSeeds, summarise } from './runner-players.js';

/** The bot must finish every course: that is the evidence that none needs luck. */
export async function report() {
  const started = performance.now();
  const states = playSeeds(bot, 500);
  const ticks = states.reduce((sum, { step }) => sum + step, 0);
  const perTick = ((performance.now() - started) / ticks).toFixed(3);
  console.table({ 'Runner (target: finish 100%)': { ...summarise(states), 'ms a tick': perTick } });
}
