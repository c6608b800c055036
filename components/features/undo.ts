import { withConsent } from '../contracts/consent.js';
import type { Feature } from '../contracts/feature.js';
import { isTriumph } from '../contracts/presentation.js';

const ICON = 'M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11';

export const undo: Feature = (context) => {
  const { state, ask } = context;
  const { press, sheet } = withConsent(context, 'undo', ask.undo);
  const button = { name: 'undo', icon: ICON, press: () => state.own.canUndo && press() };
  const allowed = (): boolean => state.has('undo') && !state.rules.tickTime && !state.watched;
  return {
    sheet,
    commands: () =>
      allowed() && {
        ...button,
        part: 'undo',
        keys: ['U', 'Z'],
        repeats: true,
        idle: !state.own.canUndo,
        place: state.botPlays ? undefined : 'start',
      },
    endingButtons() {
      const { world, canUndo, source } = state.own;
      return (
        allowed() && world.over && !isTriumph(world) && canUndo && source === 'player' && button
      );
    },
  };
};
