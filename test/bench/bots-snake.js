import { playSeeds } from './bots-play.js';

/** Each has a step limit, because a snake that sees no safe way to the food circles for ever. */
const BOARDS = {
  'full, 30x30 (target: 100%, 55000 steps)': [{ size: 30, goal: 'full' }, 500_000],
  'full, 12x12, wrap': [{ size: 12, goal: 'full', walls: 'wrap' }, 20_000],
  'full, 12x9, wrap': [{ size: '12x9', goal: 'full', walls: 'wrap' }, 20_000],
  'full, 11x11': [{ size: 11, goal: 'full' }, 20_000],
  'length 50, 20x20': [{}, 20_000],
  'length 50, 20x20, 40 obstacles': [{ obstacles: 40 }, 20_000],
};

export function reportSnake(count) {
  const rows = Object.entries(BOARDS).map(([name, [options, maxSteps]]) => {
    const { share, steps, msPerStep } = playSeeds('snake-game', count, options, { maxSteps });
    const won = share(({ status }) => status === 'won');
    return [name, { won, 'mean steps': steps, 'ms a step': msPerStep }];
  });
  console.log(`snake-game, ${count} games a board`);
  console.table(Object.fromEntries(rows));
}
