import { describe } from '../kit/about.js';
import { aboutTiles } from '../tiles/about.js';
import { rules } from './rules/index.js';
import { text } from './text.js';

export const about = describe(
  { rules, text, titleKey: 'threes.title' },
  {
    description: 'Shift cards and pair them up to make 1536.',
    names: ['threes', '1536'],
    ...aboutTiles('The default is lower on a board of under fifteen cells.'),
  },
);
