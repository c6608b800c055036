import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { range } from '../engine/support.js';
import { bestOf, Browser, DAY, HOUR, play, unfinishedGames } from './browser.js';

const stepOf = ({ state }) => state.own.world.step;
const seedOf = ({ state }) => state.own.world.options.seed;
const press = (tab, name) =>
  tab.act(tab.offered('commands').find((command) => command?.name === name).press);

describe('with two tabs', () => {
  function twoTabs(moves = 0, properties = { size: 5 }) {
    const browser = new Browser();
    const a = browser.open('/post.html', properties);
    play(a, moves);
    browser.wait();
    return { browser, a, b: browser.open('/post.html', properties) };
  }

  test('an idle tab takes up the newer game, and plays on from it', () => {
    const { browser, a, b } = twoTabs();
    play(a, 80);
    browser.wait();
    assert.deepEqual(b.state.own.state, a.state.own.state);
    play(b, 1);
    browser.wait();
    const reloaded = a.reload();
    assert.deepEqual([stepOf(reloaded), reloaded.state.sheet], [81, undefined]);
  });

  test('if both were played, the furthest comes back and the other is offered', () => {
    const { browser, a, b } = twoTabs();
    play(a, 80);
    play(b, 1);
    browser.wait();
    assert.deepEqual(
      [a, b].map(({ state }) => state.sheet),
      [undefined, undefined],
    );
    const reloaded = a.reload();
    assert.deepEqual([stepOf(reloaded), reloaded.state.sheet], [80, 'unfinished']);
    for (const step of [1, 80]) {
      unfinishedGames(reloaded)[0]();
      assert.deepEqual([stepOf(reloaded), reloaded.state.sheet], [step, undefined]);
    }
  });

  test('an idle tab follows to the next game when the other gives this one up', () => {
    const { browser, a, b } = twoTabs(20);
    a.act(a.ask.restart);
    play(a, 3);
    browser.wait();
    assert.deepEqual(b.state.own.state, a.state.own.state);
  });

  test('a tab whose save was cleared keeps its game when another begins a new one', () => {
    const { browser, a, b } = twoTabs(80);
    b.close();
    for (const key of Object.keys(browser.storage)) browser.storage.removeItem(key);
    play(browser.open('/post.html', { size: 5 }), 1);
    browser.wait();
    assert.equal(stepOf(a), 80);
  });

  test('no other game is offered in place of one that could not be stored', () => {
    const { browser, a, b } = twoTabs();
    play(a, 5);
    a.close();
    browser.quota = 0;
    play(b, 80);
    browser.wait();
    assert.deepEqual([stepOf(b), unfinishedGames(b)], [80, []]);
  });

  test('Restart in a tab that has heard of the longer game asks', () => {
    const { browser, a, b } = twoTabs(5);
    play(a, 75);
    browser.wait();
    press(b, 'restart');
    assert.equal(b.state.sheet, 'confirm');
  });

  test('Restart in a tab that has not heard of it leaves it saved', () => {
    const { a, b } = twoTabs(5);
    play(a, 75);
    a.close();
    press(b, 'restart');
    play(b, 1);
    assert.equal(stepOf(b.reload()), 80);
  });

  test('a tab that comes back from the Back button takes up the newer game', () => {
    const { a, b } = twoTabs(5);
    play(a, 10);
    a.close();
    b.send('pageshow', { persisted: true });
    assert.equal(stepOf(b), 15);
  });

  test('a game that one tab finished keeps its line, whatever the other makes of it', () => {
    const { browser, a, b } = twoTabs(20, { size: 4, seed: 'lines' });
    const { score } = play(a, Infinity).world;
    browser.wait();
    const [line] = browser.book.results;
    while (b.state.own.world.score <= score) b.act(() => b.ask.play(b.state.own.choice(1)));
    b.act(b.ask.undo);
    assert.equal(bestOf(b.reload()), score);
    const lines = browser.book.results;
    assert.deepEqual(
      lines.find(({ id }) => id === line.id),
      line,
    );
  });
});

describe('a daily game', () => {
  const DAILY = { seed: 'daily' };

  function lateAtNight(...elements) {
    const browser = new Browser();
    browser.now = Date.parse('2027-03-04T23:50Z');
    return { browser, tab: browser.open('/post.html', ...elements) };
  }

  test("can be finished after midnight and a reload, on its own day's table", () => {
    const { browser, tab } = lateAtNight(DAILY);
    const { state } = play(tab, 30);
    browser.wait(HOUR / 5);
    const next = tab.reload();
    assert.deepEqual([seedOf(next), next.state.sheet], ['2027-03-05', 'unfinished']);
    unfinishedGames(next)[0]();
    assert.deepEqual(next.state.own.state, state);
    const { score } = play(next, Infinity).world;
    assert.deepEqual([bestOf(next), browser.keys('save')], [score, []]);
    next.act(next.ask.restart);
    assert.deepEqual([seedOf(next), bestOf(next)], ['2027-03-05', 0]);
  });

  test('from days ago is not asked about, and can still be reached', () => {
    const { browser, tab } = lateAtNight(DAILY);
    play(tab, 30);
    browser.wait(3 * DAY);
    tab.close();
    browser.wait(DAY);
    const next = browser.open('/post.html', DAILY);
    assert.equal(next.state.sheet, undefined);
    unfinishedGames(next)[0]();
    assert.equal(stepOf(next), 30);
  });

  test('is offered by its own element, among identical ones', () => {
    const { browser, tab } = lateAtNight(DAILY, DAILY);
    play(tab, 30, tab.games[1]);
    browser.wait(HOUR);
    const next = tab.reload();
    assert.deepEqual(
      next.games.map((game) => unfinishedGames(next, game).length),
      [0, 1],
    );
  });

  for (const [how, begin] of Object.entries({
    Start: ({ ask }) => ask.go(),
    'a move': ({ ask }) => ask.play('left'),
    'a hint': ({ ask }) => ask.hint(),
    'coming into view': ({ ask }) => ask.setVisible(true),
  })) {
    test(`left open overnight is today's on ${how}`, () => {
      const { browser, tab } = lateAtNight(DAILY);
      browser.wait(8 * HOUR);
      tab.act(() => begin(tab));
      assert.equal(seedOf(tab), '2027-03-05');
    });
  }

  test('that is under way goes on past midnight', () => {
    const { browser, tab } = lateAtNight(DAILY);
    play(tab, 5);
    browser.wait(HOUR);
    assert.deepEqual([play(tab, 1).world.step, seedOf(tab)], [6, '2027-03-04']);
  });
});

describe('in storage that is nearly full', () => {
  function withTenSaves() {
    const browser = new Browser();
    for (const page of range(10)) {
      const tab = browser.open(`/${page}.html`, {});
      play(tab, 20);
      tab.close();
      browser.wait();
    }
    browser.quota = browser.used;
    return browser;
  }

  test('a new save takes the place of the oldest', () => {
    const browser = withTenSaves();
    const tab = browser.open('/new.html', {});
    play(tab, 5);
    assert.equal(stepOf(tab.reload()), 5);
    assert.deepEqual(
      [0, 9].map((page) => stepOf(browser.open(`/${page}.html`, {}))),
      [0, 20],
    );
  });

  for (const [what, moves] of [
    ['played on', 5],
    ['finished', Infinity],
  ]) {
    test(`yesterday's game that is ${what} just after midnight takes nothing of today's`, () => {
      const browser = new Browser();
      const daily = { size: 3, seed: 'daily' };
      const late = browser.open('/', daily);
      play(late, 2);
      browser.wait(13 * HOUR);
      play(browser.open('/', daily), 8);
      browser.wait();
      const todays = () => Object.entries(browser.storage).filter(([key]) => key.includes('03-05'));
      const before = todays();
      // Gone, so that finishing the game frees no room.
      browser.storage.removeItem(browser.keys('save').find((key) => key.includes('03-04')));
      browser.quota = browser.used;
      play(late, moves);
      browser.wait();
      assert.deepEqual([before.length, todays()], [1, before]);
    });
  }

  test('a save for which no room can be made costs no other, and is reported', () => {
    const browser = withTenSaves();
    const before = { ...browser.storage };
    const tab = browser.open('/new.html', { tag: 'snake-game', size: 100, speed: 'step' });
    let reports = 0;
    tab.on('noRoom', () => reports++);
    tab.act(() => tab.ask.play('up'));
    browser.wait();
    assert.deepEqual([{ ...browser.storage }, reports], [before, 1]);
  });
});

test('a hint before the first move outlasts a reload', async () => {
  const tab = new Browser().open('/post.html', { seed: 'fixed' });
  await tab.act(tab.ask.hint);
  const { status, assisted } = tab.reload().state.own;
  assert.deepEqual([status, assisted], ['ready', true]);
});

test('Restart asks about a won game, however short', () => {
  const tab = new Browser().open('/post.html', { position: '8 8 ./. . .', goal: 16 });
  play(tab, 1);
  press(tab, 'restart');
  assert.deepEqual([tab.state.sheet, stepOf(tab)], ['confirm', 1]);
});
