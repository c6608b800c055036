import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replay } from '../../components/engine.js';
import { botWins, gamesOf, movesOf, routeOf, search } from './packs.js';

const dives = gamesOf('fathoms', 'snake-game');
const puzzles = gamesOf('doubling', 'game-2048').map((each) => ({ ...each, ...search(each) }));
const courses = gamesOf('orchard', 'south-park-run');

/** A thumb is given this many steps for each turn, and more to find its feet at the start. */
const STEPS_PER_TURN = 3;
const RUNWAY = 5;

for (const [name, levels] of Object.entries({ Snake: dives, 2048: puzzles })) {
  test(`the ${name} pack has twelve levels, each with its own id, heading and board`, () => {
    for (const attribute of ['id', 'heading', 'position']) {
      assert.equal(new Set(levels.map((level) => level[attribute]).filter(Boolean)).size, 12);
    }
  });
}

// `start()` throws on any attribute that the element would report.
for (const dive of [...dives, ...gamesOf('lantern', 'snake-game')]) {
  test(`"${dive.heading}" has a runway, and is won with no hurried turn`, () => {
    const idle = dive.start();
    idle.tick(RUNWAY);
    assert.equal(idle.state.status, 'playing');

    const game = dive.start();
    const route = routeOf(dive);
    assert.ok(route.slice(0, -1).every(({ steps }) => steps >= STEPS_PER_TURN));
    for (const { way, steps } of route) {
      game.input(way);
      game.tick(steps);
    }
    assert.equal(replay(game.recording).state.status, 'won');
    if (dive.time) assert.ok(game.state.timeLeft >= dive.time / 3, 'There is time to spare.');
  });
}

for (const puzzle of puzzles) {
  test(`"${puzzle.heading}" is won with just one move to spare`, () => {
    const game = puzzle.start();
    for (const way of puzzle.shortest) game.input(way);
    const { status, movesLeft } = replay(game.recording).state;
    assert.deepEqual([status, movesLeft], ['won', 1]);
  });
}

test('each puzzle is no shorter than the one before, and fewer of its lines win', (t) => {
  assert.ok(puzzles[0].shortest.length <= 2);
  puzzles.forEach(({ heading, shortest, share }, index) => {
    t.diagnostic(`${heading}: ${shortest.length} moves, ${(share * 100).toPrecision(2)}%`);
    const before = puzzles[index - 1];
    if (before)
      assert.ok(shortest.length >= before.shortest.length && share < before.share, heading);
  });
});

test('hints win every level that offers them', (t) => {
  const missed = [...dives, ...puzzles].filter(({ start }) => !botWins(start()));
  t.diagnostic(`The bot does not win: ${missed.map(({ heading }) => heading).join(', ')}`);
  assert.deepEqual(
    missed.filter(({ without }) => !without.includes('hint')),
    [],
  );
});

test('the runner pack has eight courses, each longer than the one before', () => {
  const yards = courses.map(({ start }) => start().options.size);
  assert.equal(new Set(courses.map(({ id }) => id)).size, 8);
  assert.ok(
    yards.every((length, index) => length > (yards[index - 1] ?? 0)),
    `${yards}`,
  );
});

/** A goal leaves room for this many points to be dropped, which is two treats. */
const SLACK = 50;

for (const { heading, start, 'goal-score': goal } of courses) {
  test(`"${heading}" is won by the bot, and ${goal ? 'not' : 'even'} by standing still`, () => {
    const game = start();
    movesOf(game);
    const { status, score } = replay(game.recording).state;
    assert.equal(status, 'won');
    if (goal) assert.ok(score >= +goal + SLACK, `${score} points`);

    const idle = start();
    while (idle.state.status === 'playing') idle.tick(60);
    assert.equal(idle.state.status, goal ? 'lost' : 'won');
  });
}

test('the daily game is won on most days by the bot, and on few by going round in circles', () => {
  const [daily] = gamesOf('daily', 'game-2048');
  const january = () =>
    Array.from({ length: 31 }, (_, day) =>
      daily.start({ seed: `2030-01-${`${day + 1}`.padStart(2, 0)}` }),
    );
  function circlingWins(game) {
    while (game.state.status === 'playing') {
      for (const way of ['up', 'right', 'down', 'left']) game.input(way);
    }
    return game.state.status === 'won';
  }
  // The bot is slow, so it gets a week.
  assert.ok(january().slice(0, 7).filter(botWins).length >= 5);
  assert.ok(january().filter(circlingWins).length < 12);
});
