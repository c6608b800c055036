import { playSeeds } from './bots-play.js';

const topTile = ({ board }) => Math.max(...board.flat());

/** @param targets The share of games that should reach each tile, if there is a target. */
const tileReport = (tag, targets, msTarget) => (count) => {
  console.log(`${tag}, the top tile of ${count} games:`);
  const onEnd = (state) => process.stdout.write(`${topTile(state)} `);
  const { mean, share, steps, msPerStep } = playSeeds(tag, count, {}, { keepGoing: true, onEnd });
  const reached = Object.entries(targets).map(([tile, target]) => [
    `reached ${tile}`,
    { measured: share((state) => topTile(state) >= tile), target },
  ]);
  console.log();
  console.table({
    ...Object.fromEntries(reached),
    'mean score': { measured: Math.round(mean(({ score }) => score)) },
    'mean moves': { measured: steps },
    'ms a move': { measured: msPerStep, target: msTarget },
  });
};

export const report2048 = tileReport(
  'game-2048',
  { 2048: '98%', 4096: '95%', 8192: '85%', 16384: '' },
  3,
);

export const reportThrees = tileReport('threes-1536', { 1536: '85%', 3072: '45%', 6144: '' }, 5);
