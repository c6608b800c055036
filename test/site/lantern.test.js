import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dateOf, dayNumber } from '../../components/cabinet/calendar.js';
import { replay } from '../../components/engine.js';
import { deal, puzzles, solutionOf } from './lantern.js';
import { botWins } from './packs.js';

const [SUNDAY, SATURDAY] = [0, 6];
const weekday = (date) => new Date(date).getUTCDay();

test('the newspaper has a new puzzle on each day that it promises one', () => {
  const [first, last] = ['2026-12-01', '2027-05-29'].map(dayNumber);
  const days = Array.from({ length: last - first + 1 }, (_, index) => dateOf(first + index));
  assert.deepEqual(
    puzzles.map(({ date }) => date),
    days.filter((day) => weekday(day) !== SUNDAY && day !== '2026-12-25'),
  );
  assert.equal(new Set(puzzles.map(({ position }) => position)).size, puzzles.length);
  assert.ok(puzzles.every(({ timezone }) => timezone === 'local'));
});

test('the solver wins each puzzle with just one move to spare, or none on a Saturday', () => {
  for (const puzzle of puzzles) {
    const solution = solutionOf(puzzle);
    assert.ok(Array.isArray(solution), `${puzzle.date} is ${solution}.`);
    const game = puzzle.start();
    for (const way of solution) game.input(way);
    const { status, movesLeft } = replay(game.recording).state;
    const spare = weekday(puzzle.date) === SATURDAY ? 0 : 1;
    assert.deepEqual([status, movesLeft], ['won', spare], puzzle.date);
  }
});

test('the bot wins the daily deal on most days of a week', () => {
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => deal.start({ seed: `2027-01-0${day}` }));
  assert.ok(week.filter(botWins).length >= 5);
});
