import type { Feature } from '../contracts/feature.js';

const ICON = 'M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11';

export const undo: Feature = ({ state, ask }) => ({
  commands: () =>
    state.has('undo') &&
    !state.rules.tickTime &&
    !state.watched && {
      name: 'undo',
      part: 'undo',
      keys: ['U', 'Z'],
      repeats: true,
      icon: ICON,
      idle: !state.own.canUndo,
      place: state.botPlays ? undefined : 'start',
      press: ask.undo,
    },
});
