// A game with two directions and a button, and no pad of its own.
import { defineGame, defineRules } from '../../components/kit/index.js';

const rules = defineRules({
  tag: 'side-step',
  version: 1,
  options: {},
  actions: ['west', 'east', 'jump'],
  controls: { step: { left: 'west', right: 'east' }, buttons: ['jump'] },
  tickTime: () => 100,
  resources: () => ({ played: [] }),
  act: ({ resources }, action) => resources.played.push(action) > 0,
  systems: [],
  snapshot: ({ resources }) => ({ played: [...resources.played] }),
});

defineGame(rules, {
  name: 'side',
  text: {
    'side.title': 'Side',
    'side.rules': 'Step.',
    'side.keys': 'Arrows.',
    'side.jump': 'Jump',
  },
  describe: () => '',
  createView: () => ({ show() {} }),
});
