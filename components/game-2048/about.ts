import { describe } from '../kit/about.js';
import { aboutTiles } from '../tiles/about.js';
import { rules } from './rules/index.js';
import { text } from './text.js';

export const about = describe(
  { rules, text, titleKey: '2048.title' },
  {
    description: 'Slide and merge tiles to make 2048.',
    names: ['2048'],
    ...aboutTiles('The default is lower on a board of under eleven cells.'),
  },
);
