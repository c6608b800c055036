import { css, defineGame } from '../../../components/kit/index.js';
import { rules } from './rules.js';

defineGame(rules, {
  name: 'coins',
  text: {
    'coins.title': 'Coin Hunt',
    'coins.rules': 'Collect as many coins as you can in twenty moves.',
    'coins.keys': 'Move with the arrow keys or WASD, or swipe on the board.',
    'coins.where': 'You are at {hunter}, and the coin is at {coin}.',
  },
  styles: css`
    [part~='board'] {
      display: grid;
    }
  `,
  createView: ({ board }) => ({
    show({ entities, options }) {
      board.style.gridTemplate = `repeat(${options.size}, 1fr) / repeat(${options.size}, 1fr)`;
      const pieces = entities.map(({ x, y, coin }) => {
        const piece = document.createElement('div');
        piece.style.gridArea = `${y + 1} / ${x + 1}`;
        piece.style.background = coin ? 'gold' : 'teal';
        return piece;
      });
      board.replaceChildren(...pieces);
    },
  }),
  describe: (world, { say }) => say('coins.where', rules.snapshot(world)),
  sound: ({ type }) => (type === 'collected' ? [[880, 0.1]] : undefined),
});
