import type { Feature } from '../contracts/feature.js';

/** Shows during play that a game has had help, and has the help say what gives it that mark. */
export const assisted: Feature = ({ state, stage: { say } }) => ({
  chips() {
    const { assisted, source, world } = state.shown;
    const shows = assisted && source === 'player' && world.status === 'playing';
    return shows && { kind: 'slight', part: 'assisted', value: say('assisted') };
  },
  helpLines() {
    const undoes = state.has('undo') && !state.rules.tickTime;
    return (undoes || state.has('hint')) && say(undoes ? 'assistedHelp' : 'hintHelp');
  },
});
