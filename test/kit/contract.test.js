import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contract } from '../../components/kit/contract.js';
import { below, integer } from '../../components/kit/rules.js';
import { COUNTER, counter } from './counter.js';

/** The message of each check that fails, by its name without the tag. */
function failures(changes, settings) {
  const failed = {};
  for (const [name, check] of contract(counter(changes), { games: 2, ...settings })) {
    try {
      check();
    } catch ({ message }) {
      failed[name.replace('up-counter ', '')] = message;
    }
  }
  return failed;
}

const also = (system) => ({ systems: [...COUNTER.systems, system] });
const botOf = (think) => ({
  createBot: () =>
    function* (world) {
      yield;
      return think(world);
    },
});

test('sound rules pass, in turns or in real time, with a bot or none', () => {
  for (const changes of [{}, { tickTime: () => 100 }, botOf(() => 'add')]) {
    assert.deepEqual(failures(changes, { options: [{ goal: 3 }] }), {});
  }
});

const beside = new WeakMap();

const FAULTS = {
  'Math.random in a system': [
    also(({ resources }) => resources.rolls.push(Math.random())),
    'replays alike',
    /gave two games: world\.resources\.rolls\[1\] is .*\nFound with {"seed":1}, at step 1\./,
  ],
  'state beside the world': [
    also((world) => (world.score += beside.set(world, (beside.get(world) ?? 0) + 1).get(world))),
    'survives a save',
    /played on differently: world\.score/,
  ],
  'a Map that comes later': [
    also(({ resources, step }) => step > 5 && (resources.seen = new Map())),
    'survives a save',
    /world\.resources\.seen is a Map[^]*step 6/,
  ],
  'a score with a fraction': [
    also((world) => (world.score += 0.5)),
    'replays alike',
    /score is 1\.5/,
  ],
  'a refusal that uses chance': [
    { act: (world, action) => below(world.random, 6) >= 0 && action === 'add' },
    'changes nothing for an action that it refuses',
    /act did not return true, but changed the world: world\.random/,
  ],
  'a dead end': [
    { act: ({ step }) => step < 3 },
    'survives a save',
    /no move left and has not ended[^]*step 3/,
  ],
  'no action at all': [{ act: () => false }, 'replays alike', /nothing was tested/],
  'an option that cannot read its own value': [
    {
      options: {
        ...COUNTER.options,
        tint: {
          default: null,
          allowed: 'red',
          words: ['red'],
          read: (text) => (text === 'red' ? 0xf00 : undefined),
        },
      },
    },
    'reads its own options',
    /tint="3840" cannot be used[^]*{"tint":"red"}/,
  ],
  'an allowed value that cannot be dealt': [
    {
      options: { ...COUNTER.options, size: integer(0, 9, 3) },
      setup: ({ resources, options }) => resources.rolls.push(9 / options.size),
    },
    'reads its own options',
    /rolls\[0\] is Infinity[^]*{"size":0}/,
  ],
  'a bot that moves things': [
    botOf(({ resources }) => resources.rolls.push(1) && 'add'),
    'has a bot that only suggests',
    /The bot changed the world/,
  ],
  'a bot with no such action': [
    botOf(() => 'jump'),
    'has a bot that only suggests',
    /"jump", which is not/,
  ],
  'a bot whose choice is refused': [
    botOf(() => 'rest'),
    'has a bot that only suggests',
    /"rest", which act refused/,
  ],
  'a fault in an earlier version': [
    { version: 2, earlier: [{ ...COUNTER, ...also((world) => (world.score += 0.5)) }] },
    'version 1 replays alike',
    /score is 1\.5/,
  ],
};

for (const [fault, [changes, check, message]] of Object.entries(FAULTS)) {
  test(`it finds ${fault}`, () => assert.match(failures(changes)[check] ?? 'It passed.', message));
}

test('it refuses settings that would test nothing', () => {
  assert.throws(() => contract(COUNTER), /what defineRules returned/);
  assert.throws(() => contract(counter(), { options: [{ gaol: 3 }] }), /{"gaol":3} has a name/);
  assert.match(failures({}, { options: [{ goal: 100 }] })['replays alike'], /goal="100" cannot/);
});
