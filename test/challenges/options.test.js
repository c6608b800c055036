import assert from 'node:assert/strict';
import { test } from 'node:test';
import { configure } from '../../components/cabinet/attributes.js';
import { nextMidnight, today } from '../../components/cabinet/calendar.js';
import { createGame } from '../../components/engine.js';
import { nameOfRules } from '../../components/page/storage/names.js';
import { snake, tiles } from '../cabinet/support.js';

function read(name, value, rules = name === 'apples' ? snake : tiles) {
  const { options, settings, problems } = configure(rules, { seed: 'a', [name]: value });
  return [{ ...options, ...settings }[name], problems.map(({ message }) => message).join()];
}

for (const [name, value, forms] of [
  ['time', 90, [90, '90', '90s', '90 S', '90 sec.', '1:30', '01:30', '0:01:30', '1：30', '“1:30”']],
  ['time', 90, ['1.5 min', '1,5 min', '1m30s', '1 min 30 s', '1 minute 30 seconds', '1:30 min']],
  ['time', 120, ['2:00', '2 min', '2m', '2 Minutes', '2\u00a0min']],
  ['time', 1, ['1', '1 second', ':01']],
  ['time', 3600, ['1h', '1 hour', '60:00', '1:00:00', '3,600', '60 min']],
  ['moves', 5, [5, '5', ' 5 moves', '５']],
  ['moves', 100_000, ['100,000', '100 000']],
  ['goal-score', 2500, ['2500', '2,500', '2.500', '2500 points']],
  ['spawn', false, ['off', 'No', 'false', false]],
  ['apples', 20, ['20', '20 apples']],
  ['attempts', 1, ['1', '1 try', '1 attempt']],
  ['timezone', 'Europe/Berlin', ['Europe/Berlin', ' europe / berlin ', '“EUROPE/BERLIN”']],
  ['timezone', 'America/New_York', ['America/New York']],
  ['timezone', 'UTC', ['utc', 'GMT', '']],
  ['timezone', 'local', ['Local']],
  ['timezone', '+05:30', ['+05:30', 'UTC+5:30', 'GMT +0530']],
  ['timezone', '-03:30', ['−3:30', 'utc-03:30']],
  ['timezone', 'Etc/GMT-2', ['UTC+2', 'GMT +02:00', '+2']],
  ['share-url', 'https://my.blog/play', ['https://my.blog/play', 'my.blog/play']],
  [
    'position',
    '2 # 2/. . #',
    ['2 # 2/0 0 #', '2#2/..#', '2\t#\t2\n\t\t#', '[[2,"#",2],[0,0,"#"]]'],
  ],
]) {
  test(`${name} reads ${forms[0]} however it is written`, () => {
    for (const form of forms) assert.deepEqual(read(name, form), [value, ''], `${form}`);
  });
}

for (const [name, value, usual, cause] of [
  ['time', '0', null, /too short.*1 second to 1 hour/],
  ['time', '61 min', null, /too long/],
  ['time', '1.5', null, /not a whole number of seconds/],
  ...['1:75', 'soon', '-5', '2 days'].map((text) => ['time', text, null, /1 second to 1 hour/]),
  ...['0', '100001', '2.5', 'five'].map((text) => ['moves', text, null, /from 1 to 100000/]),
  ['apples', '21', 1, /from 1 to 20/],
  ['goal-score', '-1', null, /a whole number from 1/],
  ['attempts', '0', null, /from 1 to 100/],
  ['timezone', 'BST', 'UTC', /unclear\. Name Europe\/London or Asia\/Dhaka\./],
  ['timezone', 'EST', 'UTC', /Name America\/New_York or America\/Panama\./],
  ['timezone', 'pdt', 'UTC', /Name America\/Los_Angeles/],
  ['timezone', 'NST', 'UTC', /unclear\. Name a city\./],
  ['timezone', 'Europe/Atlantis', 'UTC', /no such time zone/],
  ['share-url', 'javascript:alert(1)', '', /an http or https address/],
  ['share-url', 'mailto:a@example.com', '', /an http or https address/],
  ['position', '# #/# .', null, /The board has no tile/],
]) {
  test(`${name}="${value}" gives the default and a message`, () => {
    const [got, message] = read(name, value);
    assert.equal(got, usual);
    assert.ok(message.startsWith(`${name}="${value}" cannot be used.`), message);
    assert.match(message, cause);
  });
}

test("a game's own board can be given back as its position", () => {
  const { board } = createGame('game-2048', { position: '2 #/. 4' }).state;
  assert.deepEqual(createGame('game-2048', { position: board }).state.board, board);
});

test('attempts with a random seed say what is missing', () => {
  assert.match(configure(tiles, { attempts: 1 }).problems[0].message, /needs a seed/);
});

test('the engine takes an option by its attribute or its property', () => {
  for (const name of ['goal-score', 'goalScore']) {
    assert.equal(createGame('threes-1536', { [name]: 99 }).options.goalScore, 99);
  }
});

test("each set of rules has its own name in storage, and the release's keep theirs", () => {
  const name = (given) => nameOfRules({ rules: tiles, ...configure(tiles, given) });
  const usual = 'game-2048 size=4 seed=a goal=2048';
  assert.equal(name({ seed: 'a', spawn: 'on', attempts: 2, timezone: 'local' }), usual);
  assert.equal(
    name({ seed: 'a', moves: 5, time: '1:00', 'goal-score': 9, spawn: 'off' }),
    `${usual} moves=5 time=60 goal-score=9 spawn=false`,
  );
});

for (const [zone, now, date, midnight] of [
  ['UTC', '2027-03-04T00:00Z', '2027-03-04', '2027-03-05T00:00Z'],
  ['UTC', '2027-03-04T23:59:59.999Z', '2027-03-04', '2027-03-05T00:00Z'],
  ['Europe/Berlin', '2027-03-27T23:00Z', '2027-03-28', '2027-03-28T22:00Z'],
  ['Europe/Berlin', '2027-10-30T22:00Z', '2027-10-31', '2027-10-31T23:00Z'],
  ['Asia/Kathmandu', '2027-03-04T18:14Z', '2027-03-04', '2027-03-04T18:15Z'],
  // There summer time begins at midnight, so that day has no 0:00.
  ['America/Havana', '2027-03-13T12:00Z', '2027-03-13', '2027-03-14T05:00Z'],
]) {
  test(`at ${now} it is ${date} in ${zone}, until ${midnight}`, () => {
    assert.equal(today(zone, Date.parse(now)), date);
    assert.equal(nextMidnight(zone, Date.parse(now)), Date.parse(midnight));
  });
}
