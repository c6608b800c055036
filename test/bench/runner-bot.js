import { bot, DIFFICULTIES, playSeeds, summarise } from './runner-players.js';

/** The bot should finish every course, on seeds that it was not tuned on. */
export async function report() {
  const rows = DIFFICULTIES.map((difficulty) => {
    const started = performance.now();
    const states = playSeeds(bot, 500, { difficulty }, 'fresh-');
    const ticks = states.reduce((sum, { step }) => sum + step, 0);
    const perTick = ((performance.now() - started) / ticks).toFixed(3);
    return [
      `Runner, ${difficulty} (target: finish 100%)`,
      { ...summarise(states), 'ms a tick': perTick },
    ];
  });
  console.table(Object.fromEntries(rows));
}
