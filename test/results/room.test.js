// What goes when there is no room, and what stored entries cannot do to a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readJson } from '../../scripts/project.js';
import { holds, range } from '../engine/support.js';
import { bestOf, Browser, dataOf, DAY, hasPrize, play } from '../tabs/browser.js';

const DAILY = { seed: 'daily', position: '2 2/. .', goal: 4, moves: 1, winText: 'CODE10' };

function visit(browser, path, properties, moves = 1) {
  const tab = browser.open(path, properties);
  tab.on('noRoom', () => (tab.told = true));
  play(tab, moves);
  tab.close();
  return tab;
}

test('a full quota gives up recordings, oldest first, and then tells the player, but loses no result', () => {
  const browser = new Browser();
  const nextDay = () => (browser.wait(DAY), visit(browser, '/', DAILY));
  range(10).forEach(nextDay);
  browser.quota = browser.used;
  let days = 10;
  for (let tab; !(tab = nextDay()).told; days++) {
    const kept = browser
      .open('/', DAILY)
      .results()
      .map(({ recording }) => +!!recording);
    assert.match(kept.join(''), /^1*0*$/);
    assert.deepEqual([kept.length, tab.stats().streak], [days + 1, days + 1]);
  }
  const tab = browser.open('/', DAILY);
  assert.ok(days > 14);
  assert.deepEqual([tab.results().length, tab.stats().streak, hasPrize(tab)], [days, days, true]);

  // Nor does another game's result take their place.
  visit(browser, '/other', { ...DAILY, seed: 'other' });
  assert.equal(browser.open('/', DAILY).results().length, days);
});

test('a result for which there was no room is stored once there is, and counts beside another tab’s', () => {
  const browser = new Browser();
  visit(browser, '/', DAILY);
  const tab = browser.open('/', DAILY);
  browser.quota = 0;
  play(tab, 1);
  browser.quota = Infinity;
  visit(browser, '/', DAILY);
  tab.close();
  const { stats, results } = browser.open('/', DAILY);
  assert.deepEqual([stats().played, results().length], [3, 3]);
});

test('two tabs that write at the same moment both keep their result', () => {
  const browser = new Browser();
  const [a, b] = [browser.open('/', DAILY), browser.open('/', DAILY)];
  play(a, 1);
  const [key] = browser.keys('player:results');
  // As if it had yet to reach the other tab.
  browser.storage.removeItem(key);
  play(b, 1);
  browser.wait();
  assert.deepEqual([browser.book.results.length, browser.open('/', DAILY).stats().played], [2, 2]);
});

test('a new puzzle every day for years stays under the cap, and leaves a streak, a prize and room', () => {
  const browser = new Browser();
  for (const puzzle of range(1200)) {
    const result = { id: `${puzzle}`, game: 'g', time: 1, order: 1, score: 4, speed: 1 };
    browser.put(`player:results:puzzle&seed=${puzzle}`, { results: Array(4).fill(result) });
    browser.put(`save:puzzle seed=${puzzle} /# 1`, { world: 'x'.repeat(300) });
    browser.wait();
  }
  for (const day of range(3)) {
    browser.wait(DAY);
    assert.equal(visit(browser, '/', DAILY).told, undefined, `day ${day}`);
  }
  const tab = browser.open('/', DAILY);
  assert.ok(browser.used <= 500_000, `${browser.used}`);
  assert.deepEqual(
    [tab.stats().streak, hasPrize(tab), !!tab.results()[0].recording],
    [3, true, true],
  );
  const kept = (puzzle) =>
    `arcade-elements:player:results:puzzle&seed=${puzzle}` in browser.storage;
  assert.deepEqual([kept(0), kept(1199)], [false, true]);
  assert.equal(visit(browser, '/new', {}, 5).told, undefined);
});

/** The data with the value at some path replaced. */
function altered(data, steps, value) {
  const keys = typeof data === 'object' && data ? Object.keys(data) : [];
  if (!keys[0] || !steps.length) return value;
  const key = keys[steps[0] % keys.length];
  return Object.assign(structuredClone(data), { [key]: altered(data[key], steps.slice(1), value) });
}

test('whatever a stored entry holds, the game opens, plays and keeps its result', () => {
  const given = {
    seed: 'daily',
    attempts: 2,
    position: '8 8 . ./16 . . ./. . . ./. . . .',
    goal: 32,
    moves: 2,
  };
  const source = new Browser('yesterday');
  source.now -= DAY;
  visit(source, '/', { ...given, winText: 'CODE10' }, 2);
  const { storage: released } = readJson('test/fixtures/second-release/browser.json');
  const entries = [
    ...Object.entries(source.storage),
    ...Object.entries(released).filter(([key]) => / seed=(daily|2027-03-02) /.test(key)),
  ];
  const anyValue = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(-1, 1e300, 0.5, '', '2027-13-45'),
  );
  holds(
    400,
    fc.nat(entries.length - 1),
    fc.array(fc.nat(20), { maxLength: 3 }),
    anyValue,
    (chosen, path, value) => {
      const browser = new Browser();
      entries.forEach(([key, text], index) => {
        const data = index === chosen ? altered(dataOf(text), path, value) : dataOf(text);
        browser.put(key.replace('arcade-elements:', ''), data);
      });
      const { id, world } = visit(browser, '/', given, 2).state.own;
      const tab = browser.open('/', given);
      assert.ok(Object.values(tab.stats()).every(Number.isFinite));
      assert.ok(
        tab.results().every(({ date, score }) => Date.parse(date) + 1 && Number.isFinite(score)),
      );
      assert.ok(browser.book.results.some(({ game }) => game === id) && bestOf(tab) >= world.score);
    },
  );
});
