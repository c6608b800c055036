import { describe } from '../kit/about.js';
import { rules } from './rules/index.js';
import { text } from './text.js';

export const about = describe(
  { rules, text, titleKey: 'snake.title' },
  {
    description: 'Steer a growing snake to the apples, alone or against a friend.',
    names: ['snake'],
    box: { leastHeight: 540, pad: 100 },
    settings: {
      size: {
        label: 'Size of the board',
        help: 'Cells a side, such as 16, or columns and rows, such as 32x18.',
        note: '`small` is 12, `medium` 20 and `large` 30.',
      },
      goal: {
        label: 'Goal to win',
        help: 'The length that wins, or “full” for the whole board.',
        note: 'The default is every free cell if there are under 50, or with `spawn` off.',
        addsRow: true,
      },
      position: {
        label: 'Starting position',
        help: 'Your own map: a line for each row, of . (empty), # (stone), * (apple) and one S (the head).',
        note: 'It overrides `size` and `obstacles`. Rows may also be split by `;`. The head needs two empty cells behind it for its body.',
      },
      walls: { label: 'Walls', help: 'With “wrap”, the snake comes back in at the other side.' },
      obstacles: {
        label: 'Number of stones',
        help: 'Stones to scatter in the snake’s way.',
        note: 'As many as fit are placed, a fifth of the cells at most.',
      },
      players: {
        label: 'Players',
        help: 'Two can play against each other on one keyboard or phone.',
        note: 'Two need 8x8 or more, and neither `position` nor `speed="step"`.',
      },
      acceleration: {
        label: 'Acceleration',
        help: 'At 1 the snake never speeds up. The lower it is, the more each apple does.',
        note: 'Each food multiplies the time per step by it.',
      },
      time: {
        label: 'Time limit',
        help: 'Seconds, or a time such as 2:00. The game ends when it runs out.',
        note: 'It is game time, which passes with each step, so `speed` changes how long it lasts.',
      },
      spawn: {
        label: 'New apples',
        help: 'Switch it off for a puzzle that is won by eating the last apple.',
        group: 'challenge',
        addsRow: ['off', 'false', 'no', '0'],
      },
      apples: {
        label: 'Apples at once',
        help: 'How many apples are on the board at a time.',
        group: 'challenge',
      },
      food: { label: 'Food', help: 'An emoji or a picture, in place of the apple.' },
      head: { label: 'Head', help: 'An emoji or a picture, in place of the snake’s head.' },
      stone: { label: 'Stone', help: 'An emoji or a picture, in place of each stone.' },
      backdrop: {
        label: 'Backdrop',
        help: 'A picture to lay under the field.',
        note: 'It covers the field, and keeps its shape. Of a list, the first is used.',
      },
    },
    looks: {
      snake: { label: 'Snake', help: 'The colour of the snake.' },
      'snake-2': { label: 'Second snake', help: 'The colour of the second player’s snake.' },
      food: { label: 'Apple', help: 'The colour of the apple.' },
      obstacle: { label: 'Stones', help: 'The colour of the stones.' },
    },
  },
);
