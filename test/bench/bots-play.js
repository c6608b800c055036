import { createGame } from '../../components/engine.js';

/**
 * Lets the bot play the seeds `1` to `count`, each to its goal or, with `keepGoing`, to its end.
 * The time is CPU time, which other work on the machine barely changes. It includes the rules.
 */
export function playSeeds(tag, count, options, { maxSteps = Infinity, keepGoing, onEnd }) {
  const started = process.cpuUsage();
  const states = Array.from({ length: count }, (_, index) => {
    const game = createGame(tag, { ...options, seed: `${index + 1}` });
    for (let steps = 0, action; steps < maxSteps && (action = game.hint()); steps++) {
      if (action === 'continue' && !keepGoing) break;
      game.input(action);
      game.tick();
    }
    onEnd?.(game.state);
    return game.state;
  });
  const { user, system } = process.cpuUsage(started);
  const mean = (measure) => states.reduce((sum, state) => sum + measure(state), 0) / count;
  const steps = mean((state) => state.step);
  return {
    mean,
    share: (holds) => `${Math.round(100 * mean(holds))}%`,
    steps: Math.round(steps),
    msPerStep: Number(((user + system) / 1000 / (steps * count)).toFixed(3)),
  };
}
