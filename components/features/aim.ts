import type { Feature } from '../contracts/feature.js';
import { readOptions } from '../core/options.js';

/** Keeps in view the game's own goal, if the page set it or a shared run has another. */
export const aim: Feature = ({ state, presentation, stage }) => {
  const goalOf = (options: object): unknown => (options as { goal?: unknown }).goal;

  function isStated(): boolean {
    const { given, rules, options, shown } = state;
    const stated =
      rules.options.goal && readOptions<object>({ goal: rules.options.goal }, given, []);
    return goalOf(stated ?? {}) != null || goalOf(shown.world.options) !== goalOf(options);
  }

  return {
    chips() {
      const { world } = state.shown;
      const value = !world.options['goal-score'] && presentation.aim?.(world, stage, isStated());
      return !!value && { part: 'goal', label: stage.say('goal'), value };
    },
  };
};
