export const HEADINGS = [
  'stop',
  'up',
  'right',
  'down',
  'left',
  'up-left',
  'up-right',
  'down-left',
  'down-right',
] as const;

export type Heading = (typeof HEADINGS)[number];

export const controls = {
  hold: {
    rest: 'stop',
    up: 'up',
    right: 'right',
    down: 'down',
    left: 'left',
    'up-left': 'up-left',
    'up-right': 'up-right',
    'down-left': 'down-left',
    'down-right': 'down-right',
  },
  buttons: ['grab'],
} as const;
