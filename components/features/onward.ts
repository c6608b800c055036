import type { Feature } from '../contracts/feature.js';
import { PLAY } from '../page/icons.js';

/** Lets whatever holds the game, such as a pack of levels, say where a win leads. */
export const onward: Feature = ({ state, host }) => ({
  onward() {
    const next = (state.prized || (state.late && state.own.world.reachedGoal)) && host.onward;
    return !!next && { name: 'onward', label: next.label, icon: PLAY, press: () => next.go() };
  },
});
