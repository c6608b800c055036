import { describe } from 'arcade-elements/kit/about';
import { Minesweeper } from './game.js';

export default describe(Minesweeper, {
  description: 'Dig up the whole field, and leave every mine where it lies.',
  names: ['minesweeper'],
  settings: {
    size: {
      label: 'Size of the field',
      help: 'Cells a side, such as 9, or columns and rows, such as 12x8.',
    },
    mines: { label: 'Mines', help: 'More make it harder. Left empty, one cell in eight has one.' },
  },
});
