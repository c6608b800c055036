import { css } from 'lit';
import { ArcadeElement, baseStyles, define, propertiesOf } from '../../../components/kit.js';
import { rules } from './rules.js';

const presentation = {
  rules,
  name: 'coins',
  text: {
    'coins.title': 'Coin Hunt',
    'coins.rules': 'Collect as many coins as you can in twenty moves.',
    'coins.keys': 'Move with the arrow keys or WASD, or swipe on the board.',
    'coins.where': 'You are at {hunter}, and the coin is at {coin}.',
  },
  ratio: () => 1,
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
};

class CoinHunt extends ArcadeElement {
  static properties = propertiesOf(rules);
  static styles = [
    baseStyles,
    css`
      [part~='board'] {
        display: grid;
      }
    `,
  ];

  constructor() {
    super(presentation);
  }
}

define(rules.tag, CoinHunt);
