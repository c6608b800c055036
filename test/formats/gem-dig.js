// A game as four releases have it, one for each way in which a game can grow.
import { integer, seed } from '../../components/core/option-kinds.js';
import { below } from '../../components/core/random.js';
import { create, destroy, end, query } from '../../components/core/world.js';

/** Enough actions that `dig` is the twenty-first. */
export const SHOUTS = Array.from({ length: 20 }, (_, index) => `shout-${index}`);

const gemAt = (world, cell) => query(world, 'gem').find(({ gem }) => gem === cell);

/** `worth` is what a gem scores. */
const unearth = (worth) => (world) => {
  const found = gemAt(world, world.resources.spade);
  if (!found) return;
  destroy(world, found);
  world.score += worth(world, found);
};

function judge(world) {
  if (!query(world, 'gem').length) end(world);
}

export const first = {
  tag: 'gem-dig',
  version: 1,
  options: { size: integer(2, 2000, 3), seed },
  actions: [...SHOUTS, 'dig', 'rest'],
  argumentValues: { dig: ({ size }) => size * size },
  controls: { buttons: ['rest'] },
  setup(world) {
    world.resources = { spade: -1, said: '', holes: [] };
    for (const gem of [0, 2, 3]) create(world, { gem, depth: 1 + below(world.random, 9) });
  },
  act({ resources }, action, _, cell) {
    if (action !== 'dig') resources.said = action;
    else if (resources.holes.includes(cell)) return false;
    else resources.holes.push((resources.spade = cell));
    return true;
  },
  systems: [unearth(() => 1), judge],
  snapshot: ({ resources }) => ({ said: resources.said, holes: [...resources.holes] }),
  createBot: () =>
    function* (world) {
      yield;
      return ['dig', query(world, 'gem')[0].gem];
    },
};

export const withOption = {
  ...first,
  options: { ...first.options, bonus: { ...integer(0, 9, 0), added: true } },
  systems: [unearth(({ options }) => 1 + options.bonus), judge],
};

/** Deeper gems are now worth more, which changes how a game unfolds. */
export const withNewRules = {
  ...first,
  version: 2,
  earlier: [first],
  systems: [unearth((_, { depth }) => 10 * depth), judge],
};

/** The world gains a field, two resources and a component. Games unfold as they did. */
export const withLargerWorld = {
  ...first,
  setup(world) {
    first.setup(world);
    world.weather = 'dry';
    Object.assign(world.resources, { lamp: 'lit', found: 0 });
    for (const each of query(world, 'gem')) each.polished = false;
  },
  upgrade(world) {
    world.resources.found ??= world.score;
    for (const each of query(world, 'gem')) each.polished ??= false;
  },
  systems: [...first.systems, (world) => (world.resources.found = world.score)],
};
