// Attempts and stats across reloads, tabs and days.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { readJson } from '../../scripts/project.js';
import { cabinetOf, tiles } from '../cabinet/support.js';
import { anyMove } from '../engine/support.js';
import { Browser, DAY, play } from '../tabs/browser.js';

const DAILY = { seed: 'daily', moves: 6, attempts: 1 };
const statsOf = ({ stats }) => stats();
const canMove = (tab) =>
  tab.act(() => ['left', 'up', 'right', 'down'].some((way) => tab.ask.play(way)));

describe('an attempt', () => {
  test('is not used by looking, starting or restarting before a move', () => {
    const tab = new Browser().open('/', DAILY);
    tab.act(() => (tab.ask.go(), tab.ask.restart()));
    assert.ok(canMove(tab.reload()));
  });

  test('is used by its first move, even if that is undone or the tab then crashes', () => {
    const browser = new Browser();
    const tab = browser.open('/', DAILY);
    play(tab, 1);
    assert.equal(canMove(browser.open('/other', DAILY)), false);
    assert.equal(browser.open('/', DAILY).state.own.world.step, 1);
    tab.act(() => (tab.ask.undo(), tab.ask.restart()));
    assert.deepEqual([tab.state.own.world.over, canMove(tab.reload())], [true, false]);
  });

  test('stays up as a final result on every page, and counts once', () => {
    const browser = new Browser();
    const tab = browser.open('/', DAILY);
    const { state, recording } = play(tab, 6);
    for (const each of [tab, tab.reload(), browser.open('/other', DAILY)]) {
      each.act(() => (each.ask.undo(), each.ask.restart()));
      assert.deepEqual([each.state.own.state, each.state.own.recording], [state, recording]);
      assert.deepEqual([statsOf(each).played, statsOf(each).best], [1, state.score]);
    }
  });

  test('cannot be played again from a copy in a tab that has heard nothing', () => {
    const browser = new Browser();
    const [first, idle] = [browser.open('/', DAILY), browser.open('/', DAILY)];
    play(first, 2);
    first.act(first.ask.keep);
    const copy = browser.open('/', DAILY);
    const { state } = play(first, 4);
    for (const tab of [idle, copy])
      assert.deepEqual([canMove(tab), tab.state.own.state], [false, state]);
  });

  test('that is given up leaves the others', () => {
    let tab = new Browser().open('/', { seed: 'fixed', attempts: 3 });
    for (const attempt of [1, 2, 3]) {
      assert.equal(play(tab, 2).attempt, attempt);
      tab.act(tab.ask.restart);
      tab = tab.reload();
    }
    assert.deepEqual([canMove(tab), statsOf(tab).played], [false, 3]);
  });

  test('that ends on its first move is still one', () => {
    const tab = new Browser().open('/', { ...DAILY, moves: 1 });
    play(tab, 1);
    const again = tab.reload();
    assert.deepEqual([again.state.own.world.over, statsOf(again).played], [true, 1]);
  });

  test("that midnight caught can be finished, for its own day, and today's is still there", () => {
    const browser = new Browser();
    const tab = browser.open('/', DAILY);
    play(tab, 3);
    browser.wait(DAY);
    play(tab, 3);
    tab.act(tab.ask.restart);
    play(tab, 6);
    assert.deepEqual([tab.state.own.terms.options.seed, statsOf(tab).streak], ['2027-03-05', 2]);
  });

  test("is what a link to today's game uses", () => {
    const tab = new Browser().open('/', DAILY);
    const friend = createGame('game-2048', { seed: '2027-03-04', moves: 6 });
    while (anyMove(friend));
    const take = () =>
      tab.act(() => (tab.ask.watch(friend.recording, true), tab.ask.takeChallenge()));
    take();
    assert.deepEqual([play(tab, 6).attempt, tab.state.toBeat], [1, friend.state.score]);
    take();
    assert.deepEqual([canMove(tab), statsOf(tab).streak], [false, 1]);
  });

  test('that is given up after midnight still counts for its day', () => {
    const browser = new Browser();
    const tab = browser.open('/', DAILY);
    play(tab, 3);
    browser.wait(DAY);
    tab.act(tab.ask.restart);
    play(tab, 6);
    assert.equal(statsOf(tab).streak, 2);
  });

  test('is not spent by a key that was meant for the day before', () => {
    const browser = new Browser();
    const tab = browser.open('/', DAILY);
    browser.wait(DAY);
    assert.equal(
      tab.act(() => tab.ask.play('left')),
      false,
    );
    assert.deepEqual([tab.state.own.terms.options.seed, tab.state.attemptsUsed], ['2027-03-05', 0]);
  });

  test('that is won with moves to spare is final, and shows on another page', () => {
    const browser = new Browser();
    const given = { ...DAILY, position: '2 2/. .', goal: 4 };
    const tab = browser.open('/', given);
    const { state } = play(tab, 1);
    assert.deepEqual(
      [tab.act(tab.ask.undo), browser.open('/other', given).state.own.state],
      [false, state],
    );
  });

  test('holds for the page with save="off", through practice, and nothing is stored', () => {
    const browser = new Browser();
    const tab = browser.open('/', { ...DAILY, save: 'off' });
    const { state } = play(tab, 6);
    tab.act(tab.ask.practise);
    play(tab, 6);
    tab.act(tab.ask.leave);
    assert.deepEqual([tab.state.own.state, canMove(tab), browser.used], [state, false, 0]);
  });
});

test('practice changes no score, stats or attempts, and its unfinished game is kept', () => {
  const browser = new Browser();
  const tab = browser.open('/', DAILY);
  play(tab, 6);
  const before = { ...browser.storage };
  tab.act(tab.ask.practise);
  play(tab, 6);
  assert.deepEqual([{ ...browser.storage }, tab.state.counts], [before, false]);
  tab.act(tab.ask.restart);
  const { state } = play(tab, 2);
  const again = tab.reload();
  again.act(again.ask.practise);
  assert.deepEqual(again.state.own.state, state);
});

describe('a link to a daily game', () => {
  function take(tab, seed) {
    const { recording } = createGame('game-2048', { seed, moves: 6 });
    tab.act(() => (tab.ask.watch(recording, true), tab.ask.takeChallenge()));
  }

  test('of tomorrow never counts, even once that day has come', () => {
    const browser = new Browser();
    const tab = browser.open('/', DAILY);
    take(tab, '2027-03-05');
    browser.wait(DAY);
    play(tab, 6);
    assert.deepEqual([tab.state.counts, statsOf(tab).played], [false, 0]);
  });

  test('of today counts for today, even if midnight catches it, but not again after', () => {
    const browser = new Browser();
    const tab = browser.open('/', { seed: 'daily', moves: 6 });
    take(tab, '2027-03-04');
    browser.wait(DAY);
    play(tab, 6);
    tab.act(tab.ask.restart);
    play(tab, 6);
    assert.deepEqual([statsOf(tab).streak, statsOf(tab).played], [1, 1]);
  });

  test('of past days makes no streak', () => {
    const tab = new Browser().open('/', DAILY);
    for (const seed of ['2027-03-02', '2027-03-03']) {
      take(tab, seed);
      play(tab, 6);
    }
    assert.equal(statsOf(tab).streak, 0);
  });

  test("takes the place of yesterday's result, and its score outlasts practice", () => {
    const browser = new Browser();
    const tab = browser.open('/', DAILY);
    play(tab, 6);
    browser.wait(DAY);
    take(tab, '2027-03-05');
    assert.equal(play(tab, 6).terms.options.seed, '2027-03-05');
    tab.act(() => (tab.ask.practise(), tab.ask.leave()));
    assert.equal(tab.state.toBeat, 0);
  });
});

test('time that runs out as the game is paused ends it', () => {
  const { state, ask } = cabinetOf(tiles, { time: 1 });
  ask.go();
  ask.pause();
  ask.spend(1001);
  assert.equal(state.own.status, 'lost');
});

describe('stats', () => {
  const PUZZLE = { seed: 'a', position: '4 4 8/. . .', goal: 16, spawn: 'off', moves: 3 };
  const move = (tab, moves) => tab.act(() => moves.split(' ').forEach((way) => tab.ask.play(way)));

  test('count a game once, through undo, a reload and playing on', () => {
    let tab = new Browser().open('/', PUZZLE);
    move(tab, 'down up down');
    assert.deepEqual(statsOf(tab), { played: 1, won: 0, best: 0, streak: 0, longestStreak: 0 });
    tab.act(() => [1, 2, 3].forEach(tab.ask.undo));
    move((tab = tab.reload()), 'left left');
    move((tab = tab.reload()), 'continue down');
    assert.deepEqual(statsOf(tab), { played: 1, won: 1, best: 0, streak: 0, longestStreak: 0 });
    tab.act(tab.ask.restart);
    move(tab, 'left left');
    assert.deepEqual(statsOf(tab), { played: 2, won: 2, best: 24, streak: 0, longestStreak: 0 });
  });

  for (const [ending, finish] of [
    ['gave up', (tab) => tab.act(tab.ask.restart)],
    ['finished', (tab) => move(tab, 'up down')],
  ]) {
    test(`do not count the copy of a game that another tab ${ending}`, () => {
      const browser = new Browser();
      const first = browser.open('/', PUZZLE);
      move(first, 'down');
      first.act(first.ask.keep);
      const copy = browser.open('/', PUZZLE);
      finish(first);
      copy.act(copy.ask.restart);
      assert.equal(statsOf(copy).played, 1);
      move(copy, 'down');
      copy.act(copy.ask.restart);
      assert.equal(statsOf(copy).played, 2);
    });
  }

  test('and results stop growing, but for the calendar, over a year of daily games', () => {
    const browser = new Browser();
    const used = [];
    for (let day = 0; day < 365; day++, browser.wait(DAY)) {
      const tab = browser.open('/', { seed: 'daily', moves: 1, position: '2 2/. .' });
      play(tab, 1);
      assert.equal(statsOf(tab).longestStreak, day + 1);
      tab.close();
      used.push(browser.used);
    }
    assert.deepEqual([browser.book.results.length, browser.keys('recording').length], [60, 60]);
    assert.ok(used[364] - used[64] < 600 && used[364] < 30_000, `${used[64]}, then ${used[364]}`);
  });

  test("start from the first release's days and scores, but for unfinished games", () => {
    const browser = new Browser();
    const given = { seed: 'daily', moves: 9, position: '2 2 ./. . ./4 4 .' };
    const open = (path) => browser.open(path, given);
    const unfinished = open('/');
    const { id, world } = play(unfinished, 2);
    unfinished.close();
    const lines = [
      ...[50, 70, 60].map((score) => ({ id: `${score}`, score })),
      { id, score: world.score },
    ];
    lines.forEach((line, day) => {
      const key = `scores:game-2048 size=3 seed=2027-03-0${day + 1} goal=512 position=${given.position} moves=9`;
      browser.put(key, [{ ...line, time: browser.now + (day - 3) * DAY, assisted: false }]);
    });
    const tab = open('/');
    assert.deepEqual(statsOf(tab), { played: 3, won: 0, best: 70, streak: 3, longestStreak: 3 });
    play(tab, 9);
    for (const each of [tab, tab.reload()]) {
      assert.deepEqual(
        [statsOf(each).played, statsOf(each).streak, each.results().length],
        [4, 4, 4],
      );
    }
  });

  test("start from the first release's score table", () => {
    const browser = new Browser();
    const { storage } = readJson('test/fixtures/storage/v1.json');
    const key = 'arcade-elements:scores:game-2048 size=4 seed=random goal=2048';
    browser.storage.setItem(key, storage[key]);
    const lines = JSON.parse(storage[key].slice(storage[key].indexOf('[')));
    const { played, best } = statsOf(browser.open('/', {}));
    assert.deepEqual([played, best], [lines.length, lines.find(({ assisted }) => !assisted).score]);
  });
});
