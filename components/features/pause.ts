import type { Feature } from '../contracts/feature.js';
import { PLAY } from '../page/icons.js';

const ICON = 'M8.5 6v12M15.5 6v12';

/** Pauses and resumes. Its button shows when there is a clock to stop. */
export const pause: Feature = ({ state, ask, stage }) => ({
  commands() {
    const { watched, shown } = state;
    const { running, status, realTime, timed } = shown;
    const goes = !running && (status === 'paused' || !!watched);
    const clocked = watched
      ? watched.whole.log
      : realTime || timed || status === 'paused' || state.botPlays;
    return {
      name: 'pause',
      part: 'pause',
      keys: watched ? ['P', 'Space'] : ['P'],
      label: goes ? stage.say(watched ? 'play' : 'resume') : undefined,
      icon: goes ? PLAY : ICON,
      idle: !running && !goes,
      place: clocked ? 'start' : undefined,
      vital: shown.source !== 'player',
      press: () => (running ? ask.pause() : goes && ask.proceed()),
    };
  },
});
