import { describe } from '../kit/about.js';
import { rules } from './rules/index.js';
import { text } from './text.js';

export const about = describe(
  { rules, text, titleKey: 'runner.title' },
  {
    description:
      'Outrun a cattle stampede down a snowy street, and keep a small friend out of its way.',
    names: ['runner', 'run', 'south-park', 'moo-ve-it'],
    box: { width: 900, height: 690, leastHeight: 480, leastBare: 370, ratio: '18/11', pad: 144 },
    settings: {
      size: {
        label: 'Length of the course',
        help: 'In yards. A yard passes each second.',
        note: '`small` is 40, `medium` 70 and `large` 120.',
      },
      friend: {
        label: 'Friend to protect',
        help: 'The name of the child whom the player looks after.',
      },
    },
  },
);
