import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, inspect, replay } from '../../components/engine.js';
import { reopen } from '../../components/core/saved-game.js';
import {
  choice,
  css,
  defineGame,
  defineRules,
  FOUR_WAYS,
  integer,
} from '../../components/kit/index.js';
import { deal } from '../../components/kit/trial-game.js';
import { assertRefused } from '../engine/support.js';
import { COUNTER, counter } from './counter.js';

const PICKS = { controls: { pick: ['add', 'rest'] }, grid: () => [3, 2] };
const row = [0];

const RULE_MISTAKES = [
  [{ tag: 'counter' }, 'tag must be lower-case words joined by hyphens'],
  [{ tag: 'up.counter-2' }, 'tag must be lower-case words joined by hyphens'],
  [{ version: 1.5 }, 'version must be a whole number from 1.'],
  [{ version: '1' }, 'version must be a number, not a string.'],
  [{ act: undefined }, 'act is missing. It must be a function.'],
  [{ system: [] }, 'There is no member "system". Allowed: tag, version,'],
  [{ systems: [() => {}, undefined] }, 'systems[1] must be a function.'],
  [{ actions: [] }, 'actions is empty.'],
  [{ actions: ['add', 'add'] }, 'actions has "add" twice.'],
  [{ actions: ['add', 'continue'] }, 'actions has "continue"'],
  [{ argumentValues: { bid: () => 3 } }, 'There is no member "argumentValues.bid"'],
  [{ argumentValues: { rest: () => 0 } }, 'argumentValues.rest must return a whole number from 1.'],
  [{ argumentValues: { add: () => 3 } }, 'controls.buttons has "add", which needs an argument'],
  [{ argumentValues: { rest: () => 2 ** 21 } }, 'but the limit is 1048576'],
  [{ controls: FOUR_WAYS }, 'controls.step has "up", which is not one of actions.'],
  [{ controls: { step: { north: 'add' } } }, 'There is no member "controls.step.north"'],
  [{ controls: { hold: { up: 'add' } } }, 'controls.hold.right is missing.'],
  [{ controls: { click: ['add'] } }, 'There is no member "controls.click"'],
  [{ controls: { pick: 'add' } }, 'controls.pick must be an array, not a string.'],
  [{ controls: { pick: ['add'] } }, 'grid is missing.'],
  [
    { ...PICKS, controls: { pick: ['add', 'add'] } },
    'controls.pick needs one action, or two that differ.',
  ],
  [{ ...PICKS, controls: { pick: [] } }, 'controls.pick needs one action, or two that differ.'],
  [{ ...PICKS, controls: { pick: ['add'], step: { up: 'rest' } } }, 'needs the arrow keys'],
  [{ ...PICKS, options: { players: integer(1, 2, 1) } }, 'controls.pick has one player.'],
  [
    {
      *createBot() {
        yield;
      },
    },
    'createBot must return a generator function',
  ],
  [{ ...PICKS, grid: () => 9 }, 'grid must return [columns, rows]'],
  [{ ...PICKS, grid: () => undefined }, 'grid must return [columns, rows]'],
  [{ ...PICKS, grid: () => [101, 100] }, 'of 1 to 10000 cells'],
  [{ options: { goal: 5 } }, 'options.goal is not an option.'],
  [{ options: { goal: integer(1, 9) } }, 'options.goal has no default.'],
  [{ options: { goal: integer(1, 9, 12) } }, 'goal="12" cannot be used.'],
  [{ options: { maxGoal: integer(1, 9, 3) } }, 'options.maxGoal is an attribute'],
  [{ options: { speed: integer(1, 9, 3) } }, '"speed" is taken.'],
  [{ options: { board: integer(1, 9, 3) } }, '"board" is taken.'],
  [{ settings: { goal: integer(1, 9, 3) } }, 'settings.goal needs another name'],
  [{ options: { seed: integer(1, 9, 3) } }, 'options.seed must be left out'],
  [{ options: { players: integer(1, 4, 1) } }, 'options.players can only be'],
  [{ resolve: () => ({}) }, 'resolve must return all of the options.'],
  [
    { resolve: (given) => ({ ...given, goal: given.goal + 1 }) },
    'options.goal is 21 in one and 22',
  ],
  [
    { resolve: (given) => ({ ...given, area: 4 }) },
    'resolve returns "area", which is not one of options.',
  ],
  [{ heading: () => 'add' }, 'heading is only for a game with a tickTime.'],
  [{ tickTime: () => 0.016 }, 'tickTime must return milliseconds, 1 or more.'],
  [{ earlier: [COUNTER] }, 'Each of earlier needs a version below 1.'],
  [{ version: 3, earlier: [{ version: 1 }, COUNTER] }, 'earlier has version 1 twice.'],
  [
    { version: 2, earlier: [{ ...COUNTER, tag: 'other-game' }] },
    'earlier has rules of other-game.',
  ],
  [
    { version: 2, earlier: [COUNTER], resources: () => ({ rolls: [], pot: 0 }) },
    'Version 1 needs resources.pot too',
  ],
  [
    { version: 2, earlier: [COUNTER], options: { ...COUNTER.options, pot: integer(0, 9, 0) } },
    'Version 1 needs options.pot too',
  ],
  [
    { setup: (world) => world.board.fill(0) },
    'cannot be dealt. Cannot read properties of undefined',
  ],
  [{ setup: (world) => (world.score = -1) }, 'world.score is -1'],
  [{ resources: () => ({ rolls: [], seen: new Set() }) }, 'world.resources.seen is a Set'],
  [{ resources: () => ({ rolls: Array(2) }) }, 'world.resources.rolls[0] is undefined'],
  [{ resources: () => ({ rolls: [], best: Infinity }) }, 'world.resources.best is Infinity'],
  [
    { resources: () => ({ rolls: [row, row] }) },
    'rolls[1] is the same object as world.resources.rolls[0]',
  ],
  [{ resources: () => ({ rolls: row }) }, 'Two games share world.resources.rolls'],
  [{ resources: () => ({ rolls: [Math.random()] }) }, 'differ: world.resources.rolls[0] is'],
  [{ snapshot: () => undefined }, 'snapshot must return an object.'],
  [{ snapshot: () => ({ score: 1 }) }, 'snapshot returns "score"'],
  [
    { snapshot: ({ resources }) => ({ all: resources.rolls }) },
    'snapshot.all is world.resources.rolls itself.',
  ],
];

const assertNames = (define, caller, words) =>
  assert.throws(define, ({ message }) => {
    assert.ok(message.startsWith(`${caller}(`) && message.includes(words), `${words} ≠ ${message}`);
    return true;
  });

test('a mistake in the rules is refused as they are defined, by its name', () => {
  for (const [changes, words] of RULE_MISTAKES)
    assertNames(() => counter(changes), 'defineRules', words);
  assertNames(() => defineRules(), 'defineRules', 'It takes an object.');
});

const TEXT = {
  'count.add': 'Add',
  'count.title': 'Count',
  'count.rules': 'Add.',
  'count.keys': 'Space.',
};
const DRAWING = {
  name: 'count',
  text: TEXT,
  describe: () => '',
  createView: () => ({ show() {} }),
};

test('a mistake in the drawing is refused as the game is defined, by its name', () => {
  const picked = { ...DRAWING, nameCell: () => '' };
  for (const [rules, drawing, words] of [
    [COUNTER, DRAWING, 'Its first argument must be what defineRules returned.'],
    [counter(), undefined, 'Its second argument must be an object.'],
    [counter(), { ...DRAWING, createView: undefined }, 'createView is missing.'],
    [counter(), { ...DRAWING, sounds: () => [] }, 'There is no member "sounds"'],
    [counter(), { ...DRAWING, name: 'counter' }, 'text has no "counter.title".'],
    [counter(), { ...DRAWING, styles: [css``, 'p {}'] }, 'styles must be css'],
    [counter(), picked, 'only for rules that have controls.pick.'],
    [counter(PICKS), DRAWING, 'nameCell is missing.'],
    [counter(PICKS), { ...picked, createView: undefined }, 'drawCell is missing.'],
    [counter(PICKS), picked, 'text has no "count.rest".'],
    [counter({ controls: { buttons: ['rest'] } }), DRAWING, 'text has no "count.rest".'],
    [counter({ settings: { start: integer(1, 2, 1) } }), DRAWING, '"start" needs another name'],
  ]) {
    assertNames(() => defineGame(rules, drawing), 'defineGame', words);
  }
});

test('the engine plays, inspects and replays a game by its rules or its class', () => {
  const rules = counter();
  for (const which of [rules, defineGame(rules, DRAWING)]) {
    const game = createGame(which, { goal: '2', seed: 'a' });
    assert.deepEqual([game.input('add'), game.input('rest'), game.hint()], [true, false, null]);
    assert.deepEqual(replay(game.recording, which).state, game.state);
    assert.deepEqual(inspect(game.recording, ['snake-game', which]), {
      game: 'up-counter',
      options: { goal: 2, seed: 'a' },
      steps: 1,
      score: 1,
      summary: false,
    });
    assertRefused(() => replay(game.recording), /is of up-counter, not snake-game or/);
    assertRefused(
      () => replay(createGame('game-2048').recording, which),
      /of game-2048, not up-counter/,
    );
    assertRefused(() => createGame(which, { size: 4 }), /up-counter has no option "size"/);
  }
  assertRefused(() => createGame(COUNTER), /what defineRules or defineGame returned/);
});

test('old recordings replay under what earlier says differed, however it is nested', () => {
  const worth = (points) => [(world) => (world.score += points)];
  const first = counter({ systems: worth(1) });
  const second = counter({
    version: 2,
    systems: worth(10),
    earlier: [{ version: 1, systems: worth(1) }],
  });
  const third = counter({ version: 3, systems: worth(100), earlier: [second] });
  const scores = [first, second, third].map((rules) => {
    const game = createGame(rules);
    game.input('add');
    return replay(game.recording, third).state.score;
  });
  assert.deepEqual(scores, [1, 10, 100]);
});

test('a choice of words with capitals is read in any case, and gives its own spelling', () => {
  const rules = counter({ options: { ...COUNTER.options, side: choice('X', 'O') } });
  assert.deepEqual(
    [{}, { side: 'o' }].map((given) => createGame(rules, given).options.side),
    ['X', 'O'],
  );
});

test('a picked cell is within the grid', () => {
  const game = createGame(counter(PICKS));
  const taken = [['add', 0], ['add', 5], ['add', 6], ['add', -1], 'add'].map((action) =>
    game.input(action),
  );
  assert.deepEqual(taken, [true, true, false, false, false]);
});

test('a save whose fields have changed type opens, but only as its recording has it', () => {
  const rules = counter({
    resources: () => ({ rolls: ['none'] }),
    systems: [(world) => (world.resources.rolls[0] = world.score++)],
  });
  const game = deal(rules, { seed: 'a' });
  for (let move = 0; move < 700; move++) game.input('add');
  const { world, recording, recentWorld: recent } = game;
  const save = JSON.parse(JSON.stringify({ rulesVersion: 1, world, recording, recent }));
  assert.ok(save.recent);
  assert.deepEqual(reopen(rules, save).state, game.state);
  save.world.resources.rolls[1] = 7;
  assertRefused(() => reopen(rules, save), 'The save does not fit these rules.');
});
