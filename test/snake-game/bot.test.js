import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../components/core/game.js';
import { createGame } from '../../components/engine.js';
import { circuitOf } from '../../components/snake-game/rules/bot-circuit.js';
import { treeOf } from '../../components/snake-game/rules/bot-tree.js';
import { rules } from '../../components/snake-game/rules/index.js';

const SEEDS = ['a', 'b', 'c'];

const snakeGame = (options) => createGame('snake-game', { seed: 'bot', ...options });
const lengthOf = (game) => game.state.snakes[0].body.length;

/** Lets the bot steer every snake until a win, an ending or the last step. */
function play(game, steps) {
  for (let step = 0; step < steps && game.state.status === 'playing'; step++) {
    for (let player = 1; player <= game.options.players; player++) {
      game.input(game.hint(player), player);
    }
    game.tick();
  }
  return game.state;
}

test('the circuit joins neighbours and covers the board, whatever its sides', () => {
  for (const width of [5, 6, 7, 8, 99, 100]) {
    for (const height of [5, 6, 7, 8]) {
      const { length, distance } = circuitOf(width, height);
      const places = new Set();
      for (let cell = 0; cell < width * height; cell++) {
        const x = cell % width;
        const beside = [
          cell - width,
          cell + width,
          x ? cell - 1 : -1,
          x < width - 1 ? cell + 1 : -1,
        ];
        assert.ok(beside.some((next) => distance(cell, next) === 1));
        places.add(distance(0, cell));
      }
      assert.equal(places.size, length);
      assert.equal(length, width * height - ((width * height) % 2));
    }
  }
});

for (const size of [5, 6, 7, 8, '5x6', '6x5', '9x5', '5x12', '6x10']) {
  test(`the bot fills a board of size ${size}`, () => {
    for (const walls of ['solid', 'wrap']) {
      for (const seed of SEEDS) {
        const game = snakeGame({ size, walls, seed, goal: 'full' });
        const { width, height } = play(game, 2000);
        assert.equal(lengthOf(game), width * height, `${walls}, seed ${seed}`);
      }
    }
  });
}

test('the bot fills the board after a person has steered', () => {
  for (const turns of [
    ['up', 'left'],
    ['down', 'left', 'up'],
    ['down', 'right', 'down', 'left'],
  ]) {
    const game = snakeGame({ size: 8, goal: 'full' });
    for (const turn of turns) {
      game.input(turn);
      game.tick();
    }
    assert.equal(play(game, 2000).status, 'won');
  }
});

// The circuit alone takes a mean of over 1,300 steps.
test('the bot fills a board with even sides in few steps', () => {
  const seeds = [...'abcdefgh'];
  for (const [walls, most] of Object.entries({ solid: 1100, wrap: 900 })) {
    const ends = seeds.map((seed) =>
      play(snakeGame({ size: 10, goal: 'full', walls, seed }), 2000),
    );
    assert.ok(ends.every(({ status }) => status === 'won'));
    const mean = ends.reduce((sum, { step }) => sum + step, 0) / seeds.length;
    assert.ok(mean <= most, `${walls}: ${mean} steps`);
  }
});

test('the tree steers only a body that keeps to its rule', () => {
  const tree = treeOf(new Game(rules, snakeGame({ size: 6 }).options).world);
  assert.equal(tree([0, 1, 2], [5]), 3);
  assert.equal(tree([2, 1, 0], [5]), undefined, 'against the traffic');
  assert.equal(tree([0, 1, 2, 3, 9, 8], [5]), 7, 'back the way it came');
  assert.equal(
    tree([0, 1, 2, 3, 9, 15, 21, 20, 19, 18, 12, 6], [5]),
    undefined,
    'a ring of blocks',
  );
});

test('the bot fills the board from a long body that hunting has left in any shape', () => {
  for (const seed of SEEDS) {
    const { options } = snakeGame({ size: 8, goal: 'full', seed });
    const hunter = new Game(rules, { ...options, goal: 16 });
    const game = snakeGame(options);
    while (lengthOf(game) < 16) {
      const action = hunter.hint();
      for (const each of [hunter, game]) (each.input(action), each.tick());
    }
    assert.equal(play(game, 2000).status, 'won', `seed ${seed}`);
  }
});

test('the bot goes on from a short goal to fill the board', () => {
  const game = snakeGame({ size: 10, goal: 15 });
  play(game, 300);
  assert.ok(game.input(game.hint()));
  play(game, 4000);
  assert.equal(lengthOf(game), 100);
});

test('the bot takes the shortest way to food when the goal is short', () => {
  const position = '......./..S..../......./......./.*.....';
  assert.equal(play(snakeGame({ position, goal: 4 }), 20).step, 4);
  const wrapping = '..S..../......./......./......./..*....';
  assert.equal(snakeGame({ position: wrapping, goal: 10, walls: 'wrap' }).hint(), 'up');
});

test('the bot wins briskly with walls, wrap and obstacles', () => {
  for (const options of [{}, { walls: 'wrap' }, { obstacles: 28 }, { size: 11 }]) {
    for (const seed of SEEDS) {
      const game = snakeGame({ size: 12, goal: 25, seed, ...options });
      assert.equal(play(game, 500).status, 'won', JSON.stringify(game.options));
    }
  }
});

test('the bot leaves food in a dead end alone', () => {
  const game = snakeGame({ position: '..S.*#/...###/....../....../......', goal: 10 });
  assert.equal(play(game, 200).status, 'playing');
});

test('the bot eats on the largest board', () => {
  assert.equal(play(snakeGame({ size: 100, obstacles: 500, goal: 5 }), 400).status, 'won');
});

test('a hint always makes a step when the snake moves by steps', () => {
  const game = snakeGame({ size: 8, goal: 12, speed: 'step' });
  while (game.state.status === 'playing' && game.state.step < 200) {
    assert.ok(game.input(game.hint()));
  }
  assert.equal(game.state.status, 'won');
});

test('a trapped snake goes straight on', () => {
  assert.equal(snakeGame({ position: '..S#./.##../...../...../....*' }).hint(), 'right');
});

test('the bot adds nothing to turns that are queued', () => {
  const game = snakeGame();
  game.input('up');
  assert.equal(game.input(game.hint()), false);
});

test('two bots keep apart and race to the goal', () => {
  for (const seed of SEEDS) {
    const { snakes, winner } = play(snakeGame({ players: 2, goal: 6, seed }), 500);
    assert.ok(snakes.every(({ alive }) => alive));
    assert.equal(snakes[winner - 1].body.length, 6);
  }
});

test('a choice changes nothing, and depends on neither the past nor the random state', () => {
  for (const given of [{ goal: 'full' }, { obstacles: 6 }]) {
    const { options } = snakeGame({ size: 8, ...given });
    const game = new Game(rules, options);
    for (let step = 0; step < 150; step++) {
      const before = structuredClone(game.world);
      const twin = new Game(rules, { ...options, seed: 'another' });
      twin.restore({ ...structuredClone(before), random: twin.world.random }, null);
      assert.equal(game.hint(), twin.hint());
      assert.deepEqual(game.world, before);
      play(game, 1);
    }
  }
});
