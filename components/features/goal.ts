import type { Feature } from '../contracts/feature.js';

/** Keeps in view the score that wins. */
export const goal: Feature = ({ state, stage: { say } }) => ({
  chips() {
    const score = state.shown.world.options['goal-score'];
    return !!score && { part: 'goal', label: say('goal'), value: say('scored', { score }) };
  },
});
