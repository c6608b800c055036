import { createGame, inspect, replay } from 'arcade-elements/engine';
import {
  choice,
  create,
  decline,
  defineGame,
  defineRules,
  DIRECTIONS,
  FOUR_WAYS,
  integer,
  query,
  toggle,
} from 'arcade-elements/kit';
import { describe, type Entry } from 'arcade-elements/kit/about';
import type { World, WorldOf } from 'arcade-elements/kit';

export const rules = defineRules({
  tag: 'bid-war',
  version: 1,
  options: { 'table-size': integer(2, 9, 3), suit: choice('hearts', 'spades') },
  settings: { felt: toggle(true) },
  actions: ['take', 'bid', 'pass'],
  controls: { pick: ['take'] },
  argumentValues: { bid: (options) => options['table-size'] },
  grid: (options) => [options['table-size'], 1],
  resources: ({ suit }) => ({ trumps: suit, pot: 0 }),
  act(world, action, _player, argument) {
    // @ts-expect-error There is no such action.
    if (action === 'fold') return false;
    // @ts-expect-error There is no such option.
    world.resources.pot += world.options.stake;
    world.resources.pot += argument;
    return true;
  },
  systems: [(world) => (world.score = world.resources.pot)],
  snapshot: ({ resources }) => ({ trumps: resources.trumps }),
  createBot: () =>
    function* ({ resources }) {
      yield;
      return resources.pot ? 'pass' : ['bid', 1];
    },
});

const potOf = (world: WorldOf<typeof rules>): number => world.resources.pot;

export const BidWar = defineGame(rules, {
  name: 'bid',
  text: {},
  describe: (world, { number }) => number(potOf(world)),
  createView({ play }) {
    // @ts-expect-error There is no such action.
    play('fold');
    return { show() {} };
  },
  nameCell: (_cell, { options }) => options.suit,
  drawCell: (element, _cell, _world, { settings }) =>
    element.toggleAttribute('data-felt', settings.felt),
});

const element = new BidWar();
element.tableSize = 4;
element.input(['take', 2]);
element.input(['bid', 0]);
element.input('pass');
element.input('continue');
// @ts-expect-error It needs a cell.
element.input('take');
// @ts-expect-error It takes no argument.
element.input(['pass', 1]);
// @ts-expect-error There is no such property.
element.stake = 1;
// @ts-expect-error There is no such option.
console.log(element.options.stake);
export const size: number = element.options.tableSize;
export const felt: boolean = element.options.felt;
element.addEventListener('game-over', ({ detail }) => {
  const trumps: 'hearts' | 'spades' = detail.state.trumps;
  // @ts-expect-error The pot is not in the snapshot.
  console.log(trumps, detail.state.pot);
});

const game = createGame(BidWar, { tableSize: 4 });
export const trumps: 'hearts' | 'spades' = replay(game.recording, rules).state.trumps;
export const suit: 'hearts' | 'spades' = inspect(game.recording, rules).options.suit;
// @ts-expect-error It has no directions.
game.input('left');

type Maze = World<{ x: number; exit: true }, { turns: number }>;

const turn = (world: Maze): number => world.resources.turns++;
const judge = (world: World): number => world.score++;

const words = defineRules({
  tag: 'word-game',
  version: 1,
  options: {},
  actions: ['letter', 'guess'],
  controls: { type: 'letter', keys: { Enter: 'guess' } },
  uncounted: ['letter'],
  undo: false,
  act: (world, action) => action === 'letter' || decline(world, 'word.unknown'),
  systems: [],
  snapshot: () => ({}),
});
createGame(words).input(['letter', 3]);
// @ts-expect-error It needs a letter.
createGame(words).input('letter');
export const entry: Entry = describe(BidWar, {
  settings: { suit: { label: 'Suit', help: 'Trumps.' } },
});

export const maze = defineRules({
  tag: 'small-maze',
  version: 2,
  options: {},
  actions: DIRECTIONS,
  controls: FOUR_WAYS,
  resources: ({ seed }) => ({ turns: seed.length }),
  setup: (world) => create(world, { x: 0 }),
  act: () => true,
  systems: [turn, judge],
  snapshot: (world) => ({ at: query(world, 'x')[0].x }),
  earlier: [{ version: 1, systems: [turn], act: (world) => world.resources.turns < 9 }],
});
export const at: number = createGame(maze).state.at;

defineRules({
  tag: 'bad-controls',
  version: 1,
  options: {},
  actions: ['jump'],
  // @ts-expect-error It is not one of the actions.
  controls: { buttons: ['duck'] },
  act: () => true,
  systems: [],
  snapshot: () => ({}),
});
