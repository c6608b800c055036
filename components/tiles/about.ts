// What the catalogue says of both 2048 and Threes.
import type { About, SettingsAbout } from '../kit/about.js';

export function aboutTiles(goalNote: string): Pick<About, 'settings' | 'parts'> {
  const settings: SettingsAbout = {
    size: {
      label: 'Size of the board',
      help: 'Cells a side, such as 5, or columns and rows, such as 5x3.',
      note: '`small` is 3, `medium` 4 and `large` 5.',
    },
    goal: {
      label: 'Goal to win',
      help: 'The tile that wins. A low one makes a short game.',
      note: goalNote,
      addsRow: true,
    },
    position: {
      label: 'Starting position',
      help: 'Your own board: a line for each row, with . for an empty cell and # for a blocked one.',
      note: 'It overrides `size`. Rows may also be split by `;`, cells by commas, and `0` is empty too. A spreadsheet’s cells can be pasted.',
    },
    spawn: {
      label: 'New tiles',
      help: 'Switch it off for a puzzle that has only the tiles it starts with.',
      group: 'challenge',
    },
    tiles: {
      label: 'Tile faces',
      help: 'An emoji, a word or a picture for each tile, lowest first.',
      note: 'Tiles past the list, and pictures that fail to load, show their number.',
    },
    'tile-names': {
      label: 'Tile names',
      help: 'What each face is called in the goal, in the help and for a screen reader.',
    },
    'tile-colors': {
      label: 'Tile colours',
      help: 'A colour for each tile, lowest first. Two or three are blended across them all.',
    },
  };
  return {
    settings,
    parts: {
      tile: 'Each tile on the board.',
      'tile-<value>': 'The tiles of one value, such as `tile-16`.',
    },
  };
}
