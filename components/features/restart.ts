import type { Feature } from '../contracts/feature.js';
import { RESTART } from '../page/icons.js';

/** Giving up a game of this many steps, or a won one, or an attempt, asks first. */
const STEPS_WORTH_KEEPING = 10;

export const restart: Feature = ({ state, ask }) => {
  const giveUp = (): void => ask.startAfresh(!state.own.realTime && !state.own.timed);

  function press(): void {
    const { world, played, source, attempt } = state.own;
    const dear =
      !world.over && (world.reachedGoal || !!attempt || world.step >= STEPS_WORTH_KEEPING);
    if (dear && (played || source === 'player'))
      ask.openSheet(attempt ? 'confirmAttempt' : 'confirm');
    else giveUp();
  }

  const name = 'restart';
  return {
    commands: () =>
      !state.watched &&
      state.has('restart') && {
        name,
        part: name,
        keys: ['R'],
        icon: RESTART,
        idle: state.closed || (state.next === 'practice' && !state.restartable),
        place: 'start',
        press,
      },
    sheet() {
      const { sheet } = state;
      const answer = { name: sheet === 'confirm' ? name : 'giveUp', press: giveUp };
      return !!sheet?.startsWith('confirm') && { name: sheet!, answer };
    },
  };
};
