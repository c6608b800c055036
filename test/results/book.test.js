import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { add, EMPTY_BOOK, merge } from '../../components/results/book.js';
import { markOn, streakOn } from '../../components/results/days.js';
import { tableName, tableOf } from '../../components/results/result.js';
import { holds, range, sum } from '../engine/support.js';

const DAY = 86_400_000;
const FIRST = 20_000;
const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);

let made = 0;
const resultOf = (more) => ({
  ...{ id: `r${++made}`, game: `g${made}`, time: FIRST * DAY, score: 10, status: 'lost' },
  ...{ cause: 'end', steps: 5, assisted: false, counts: true, speed: 1, ...more },
});

/** A daily game of one day, finished when the clock shows another. */
const playDay = (book, day, clock = day) =>
  add(book, resultOf({ day: dateOf(day), time: clock * DAY + 1000 }), { by: 'a' });

const anyGame = fc.record({
  day: fc.nat(90),
  game: fc.nat(40),
  score: fc.nat(30),
  status: fc.constantFrom('won', 'lost'),
  assisted: fc.boolean(),
  speed: fc.constantFrom(0, 1),
  prize: fc.nat(150),
});
const anyGames = fc.array(anyGame, { maxLength: 70, size: 'max' });

const playAll = (book, games, by, daily) =>
  games.reduce((before, { day, game, prize, ...more }) => {
    const time = (FIRST + day) * DAY;
    const result = resultOf({
      ...more,
      game: `${game}`,
      time,
      day: daily ? dateOf(FIRST + day) : undefined,
    });
    return merge(add(before, result, { by }), { prizes: { [`p${prize}`]: time } });
  }, book);

test('merging is the same in any order and grouping, and any number of times', () => {
  const anyOrder = fc.array(fc.nat(2), { maxLength: 5 });
  holds(
    40,
    fc.boolean(),
    anyGames,
    fc.tuple(anyGames, anyGames, anyGames),
    anyOrder,
    (daily, shared, own, again) => {
      // Three browsers go on from a common past.
      const past = playAll(EMPTY_BOOK, shared, 'past', daily);
      const books = own.map((games, by) => playAll(past, games, `${by}`, daily));
      const [a, b, c] = books;
      const whole = merge(merge(a, b), c);
      const others = [
        merge(a, merge(b, c)),
        merge(merge(c, a), b),
        merge(b, merge(past, merge(c, a))),
        merge(whole, whole),
        again.reduce((book, index) => merge(books[index], book), whole),
        merge(JSON.parse(JSON.stringify(whole))),
      ];
      for (const other of others) assert.equal(JSON.stringify(other), JSON.stringify(whole));

      const games = [shared, ...own].flat();
      const unassisted = games.filter(({ assisted, speed }) => !assisted && speed === 1);
      assert.deepEqual(
        [sum(Object.values(whole.played)), sum(Object.values(whole.won)), whole.best[1] ?? 0],
        [
          games.length,
          games.filter(({ status }) => status === 'won').length,
          Math.max(0, ...unassisted.map(({ score }) => score)),
        ],
      );
      if (daily) for (const { day } of games) assert.notEqual(markOn(whole.days, FIRST + day), '-');
    },
  );
});

test('the streaks are those of a full list of days, with gaps and games finished late', () => {
  const visit = fc.record({
    gap: fc.oneof({ arbitrary: fc.constant(1), weight: 40 }, fc.constantFrom(0, 2, 32, 33, 400)),
    late: fc.oneof({ arbitrary: fc.constant(0), weight: 30 }, fc.nat(5)),
  });
  holds(30, fc.array(visit, { maxLength: 120, size: 'max' }), (visits) => {
    const days = new Set();
    const runTo = (day) => (days.has(day) ? 1 + runTo(day - 1) : 0);
    let [book, today] = [EMPTY_BOOK, FIRST];
    for (const { gap, late } of visits) {
      today += gap;
      assert.equal(streakOn(book.days, today), runTo(today) || runTo(today - 1));
      book = playDay(book, today - late, today);
      days.add(today - late);
      assert.equal(streakOn(book.days, today), runTo(today) || runTo(today - 1));
    }
    assert.equal(book.longest, Math.max(0, ...[...days].map(runTo)));
  });
});

for (const [clock, error] of Object.entries({
  'a month fast': 30,
  'years fast': 9000,
  'a year slow': -365,
})) {
  const streakAfter = (days) =>
    streakOn(
      days.reduce((book, day) => playDay(book, FIRST + day), EMPTY_BOOK).days,
      FIRST + days.at(-1),
    );

  test(`a game with the clock ${clock} breaks no streak, and stands in for one day at most`, () => {
    assert.equal(streakAfter([1, 2, 3, 3 + error, 4]), 4);
    assert.equal(streakAfter([1, 2, 3 + error, 4]), 4);
    assert.equal(streakAfter([1, 2, 3 + error, 3 + error, 5]), 1);
  });
}

test('a win and its ending are two lines only if help came between them', () => {
  const lines = (assisted) => {
    const won = add(EMPTY_BOOK, resultOf({ game: 'g', score: 140, status: 'won', cause: 'win' }), {
      by: 'a',
    });
    const book = add(won, resultOf({ game: 'g', score: 900, status: 'won', assisted }), {
      by: 'a',
      before: 'won',
    });
    assert.deepEqual([book.results.length, book.played, book.won], [2, { a: 1 }, { a: 1 }]);
    return [tableOf(book.results, tableName({ speed: 1 })).map(({ score }) => score), book.best[1]];
  };
  assert.deepEqual(
    [lines(false), lines(true)],
    [
      [[900], 900],
      [[900, 140], 140],
    ],
  );
});

test('the best game outlasts any number of later ones, with help or without', () => {
  let book = add(EMPTY_BOOK, resultOf({ id: 'best', score: 500 }), { by: 'a' });
  for (const turn of range(200)) {
    book = add(book, resultOf({ assisted: turn % 2 > 0, score: turn % 2 ? 900 + turn : 10 }), {
      by: 'a',
    });
  }
  assert.ok(book.results.some(({ id }) => id === 'best') && book.results.length <= 42);
});

test('a book stops growing, however many years it is kept for', () => {
  const sizeAfter = (years) => {
    // A game every twenty days touches every page of the calendar.
    const book = range(years * 19).reduce(
      (each, turn) => playDay(each, FIRST + turn * 20),
      EMPTY_BOOK,
    );
    return [
      book.results.length,
      Object.keys(book.days).length,
      JSON.stringify(book).length < 25_000,
    ];
  };
  assert.deepEqual([sizeAfter(25), sizeAfter(40)], Array(2).fill([60, 256, true]));
});
