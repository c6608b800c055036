// A word game: guess the word in so many moves. Typing and erasing are not moves.
import { decline, defineRules, end, faces, moves, reachGoal } from '../../components/kit/rules.js';

const WORDS = ['crane', 'slate', 'burps', 'dwarf'];

export const WORD_RULES = {
  tag: 'word-game',
  version: 1,
  options: { moves },
  settings: { medals: faces },
  actions: ['letter', 'erase', 'guess'],
  controls: { type: 'letter', keys: { Backspace: 'erase', Enter: 'guess' } },
  uncounted: ['letter', 'erase'],
  undo: false,
  resources: () => ({ typed: '', guesses: [] }),
  act(world, action, _player, letter) {
    const { resources } = world;
    const { typed } = resources;
    if (action === 'letter') resources.typed = (typed + (letter + 10).toString(36)).slice(0, 5);
    else if (action === 'erase') resources.typed = typed.slice(0, -1);
    else if (!WORDS.includes(typed)) return decline(world, 'word.unknown', { word: typed });
    else Object.assign(resources, { typed: '', guesses: [...resources.guesses, typed] });
    return resources.typed !== typed;
  },
  systems: [
    (world) => {
      if (!world.resources.guesses.includes('dwarf')) return;
      world.score = 10;
      reachGoal(world);
      end(world);
    },
  ],
  snapshot: ({ resources: { typed, guesses } }) => ({ typed, guesses: [...guesses] }),
};

export const rules = defineRules(WORD_RULES);
