// The least that rules can be, for tests to add one thing to.
import { below, defineRules, end, integer } from '../../components/kit/rules.js';

export const COUNTER = {
  tag: 'up-counter',
  version: 1,
  options: { goal: integer(1, 99, 20) },
  actions: ['add', 'rest'],
  controls: { buttons: ['add'] },
  resources: () => ({ rolls: [] }),
  act: ({ resources, random }, action) =>
    action === 'add' && resources.rolls.push(below(random, 6)) > 0,
  systems: [(world) => ++world.score >= world.options.goal && end(world)],
  snapshot: ({ resources }) => ({ rolls: [...resources.rolls] }),
};

export const counter = (changes) => defineRules({ ...COUNTER, ...changes });
