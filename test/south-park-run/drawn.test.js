import assert from 'node:assert/strict';
import { test } from 'node:test';
import { configure } from '../../components/cabinet/attributes.js';
import { reopen } from '../../components/core/saved-game.js';
import { rules } from '../../components/south-park-run/rules/index.js';
import { arrivals, runnerGame, tickUntil } from './street.js';

const yards = (count) => '.'.repeat(count);

test('a course is as long as its rows, whatever the size, and nothing comes but what is drawn', () => {
  const game = runnerGame({ position: yards(30), size: 200, collect: 50 });
  assert.deepEqual([game.options.size, game.state.yardsLeft], [30, 30]);
  assert.equal(arrivals(game, 'body', Infinity).length, 1);
  assert.deepEqual([game.state.status, game.state.step], ['won', 30 * 60]);
});

test('rows run from the far side to the near, and a column is a yard', () => {
  const { treats, poop } = runnerGame({ position: '*..../..#../....*' }).state;
  assert.deepEqual(treats, [
    { x: 487.5, y: 258.25 },
    { x: 787.5, y: 411.625 },
  ]);
  assert.deepEqual(poop, [{ x: 637.5, y: 335 }]);
});

test('a cow keeps to its row, and meets a player who stands still within two yards of its mark', () => {
  const game = runnerGame({ position: `${yards(15)}C${yards(9)}` });
  tickUntil(game, ({ hp }) => hp < 100);
  assert.equal(game.state.cows[0].y, 335);
  assert.ok(Math.abs(game.state.step / 60 - 15.5) < 2, `at step ${game.state.step}`);
});

test('no cow starts on top of the player', () => {
  const game = runnerGame({ position: `CCC${yards(9)}` });
  assert.ok(tickUntil(game, ({ hp }) => hp < 100) > 120);
});

test('a wall of seven hazards has no gap, even at the edge of the road', () => {
  for (let y = 220 * 8; y <= 450 * 8; y += 3) {
    const game = runnerGame({ position: Array(7).fill('#.').join('/') });
    game.world.entities[0].body.y = y;
    game.tick(Infinity);
    assert.ok(game.state.hp < 100, `at ${y / 8}`);
  }
});

test('the friend comes in the row of each F, even one that is drawn while he is there', () => {
  const game = runnerGame({ position: `F${yards(39)}/${yards(40)}/..F${yards(37)}` });
  const signalled = [];
  while (!game.state.over) {
    const action = game.hint();
    if (action) game.input(action);
    game.tick();
    if (game.world.facts.some(({ type }) => type === 'signalled'))
      signalled.push(game.state.signal.y);
  }
  assert.deepEqual([signalled, game.world.resources.rescues], [[258.25, 411.625], 2]);
  assert.deepEqual(
    arrivals(runnerGame({ position: `F${yards(19)}`, rescue: 'off' }), 'friend', Infinity),
    [],
  );
});

const BUSY = '..*..C....*.....C.../...#...F..#..*....../.*....C.....*.....#.';

test('the seed decides nothing', () => {
  const [first, second] = ['a', 'b'].map((seed) => {
    const game = runnerGame({ position: BUSY, seed });
    game.tick(Infinity);
    return game.state;
  });
  assert.deepEqual(first, second);
});

for (const given of [{ position: BUSY }, { collect: 80, size: 20, difficulty: 'hard' }]) {
  test(`a save of ${Object.keys(given)} opens at any step, and plays on alike`, () => {
    const game = runnerGame({ seed: 'save', ...given });
    for (; !game.state.over; game.tick(97)) {
      const { recording, world } = game;
      const opened = reopen(
        rules,
        JSON.parse(JSON.stringify({ rulesVersion: 1, world, recording })),
      );
      const straight = runnerGame({ seed: 'save', ...given });
      opened.tick(200);
      straight.tick(world.step + 200);
      assert.deepEqual(opened.state, straight.state);
    }
  });
}

test('a course is read as people type and paste it', () => {
  for (const typed of [
    '..*c/#..f',
    '\n    ..*C\n    #..F\n  ',
    '. . * C; # . . F',
    '\t\t*\tC\r\n#\t\t\tF\r\n',
    ',,*,C\n#,,,F',
    '“..*C/#..F”',
    '..＊Ｃ/＃..Ｆ',
    ['..*C', '#..F'],
  ]) {
    const { options, problems } = configure(rules, { position: typed });
    assert.deepEqual([options.position, problems], ['..*C/#..F', []], JSON.stringify(typed));
  }
  assert.equal(configure(rules, { position: '\t\t*\t\tC\t*\r\n' }).options.position, '..*.C*');
  assert.equal(configure(rules, { position: '…*…' }).options.position, '...*...');
});

for (const [name, value, cause] of [
  ['position', '..X..', '"X" is not a cell.'],
  ['position', '..../...', 'Row 2 has 3 cells, but row 1 has 4.'],
  ['position', Array(8).fill('..').join('/'), 'It has 8 rows, but the limit is 7.'],
  ['position', yards(1001), 'It is over 1000 yards long.'],
  ['size', '19', 'Allowed: a whole number from 20 to 1000'],
  ['collect', '201', 'Allowed: a whole number from 0 to 200.'],
  ['difficulty', 'brutal', 'Allowed: easy, normal, hard.'],
  ['backdrop', 'a.png, b.png, c.png, d.png, e.png', 'It has over 4 items.'],
  ['backdrop', 'hills', '"hills" is not a picture’s address.'],
  ['hero', '🐕🐈', 'Allowed: one emoji or a picture’s address.'],
]) {
  test(`${name}="${value.slice(0, 20)}" gives the usual run, and a message that names it`, () => {
    const { problems, ...read } = configure(rules, { [name]: value });
    assert.deepEqual({ ...read, problems: [] }, configure(rules, {}));
    assert.equal(problems.length, 1);
    assert.ok(problems[0].message.startsWith(`${name}="`));
    assert.ok(problems[0].message.includes(cause), problems[0].message);
  });
}
