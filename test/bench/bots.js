// Measures the bots against their targets: npm run bench:bots -- [game] [count]
import { report as runner } from './runner-bot.js';
import { reportSnake } from './bots-snake.js';
import { report2048, reportThrees } from './bots-tiles.js';

const REPORTS = {
  'game-2048': report2048,
  'threes-1536': reportThrees,
  'snake-game': reportSnake,
  'south-park-run': runner,
};

const [name = '', count = '100'] = process.argv.slice(2);
const tags = Object.keys(REPORTS).filter((tag) => tag.includes(name));
if (!tags.length || !/^[1-9]\d*$/.test(count)) {
  console.error(`Usage: npm run bench:bots -- [${Object.keys(REPORTS).join(' | ')}] [count]`);
  process.exit(2);
}
for (const tag of tags) await REPORTS[tag](Number(count));
