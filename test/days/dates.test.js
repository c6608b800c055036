import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { configure } from '../../components/cabinet/attributes.js';
import { clockIn, timeOf } from '../../components/cabinet/calendar.js';
import { longestStreak, seasonOf, streakOn, withMark } from '../../components/results/days.js';
import { tiles } from '../cabinet/support.js';
import { holds } from '../engine/support.js';

function read(given) {
  const { options, settings, problems } = configure(tiles, given);
  return { ...options, ...settings, errors: problems.map(({ message }) => message) };
}

for (const [name, expected, spellings] of [
  [
    'date',
    '2027-03-01',
    [
      ...['2027-03-01', '1 March 2027', 'March 1, 2027', '1.3.2027', '01.03.2027', '1. 3. 2027'],
      ...['2027/3/1', ' “1 MARCH 2027” ', '1st of March, 2027', 'Mar. 1st 2027', '01-Mar-2027'],
      ...['Monday, 1 March 2027', 'Mon Mar 1 2027', '2027-03-01 00:00:00', '２０２７-０３-０１'],
      ...['1\u00a0March\u00a02027', '2027–03–01'],
    ],
  ],
  ['date', '2027-08-21', ['21 August 2027', 'August 21st, 2027']],
  ['date', '2028-02-29', ['29 Feb 2028']],
  [
    'from',
    '2027-03-01T09:00',
    ['2027-03-01T09:00', '2027-03-01 9:00', '1.3.2027, 09:00', 'March 1, 2027 at 9 a.m.'],
  ],
  ['until', '2027-03-01T18:30', ['1 March 2027 6:30pm', '1.3.2027 18.30', '2027-03-01 18:30:00']],
  ['until', '2027-03-01T00:15', ['1 March 2027 12:15 am']],
  ['until', '2027-03-01T12:00', ['1 March 2027 12 pm']],
]) {
  test(`${name} reads ${expected} as people write it`, () => {
    for (const spelling of spellings) {
      const { [name]: value, errors } = read({ [name]: spelling });
      assert.deepEqual([value, errors], [expected, []], spelling);
    }
  });
}

for (const [name, value, cause] of [
  ['date', '3/1/2027', /unclear which number is the month/],
  ['date', '25/12/2027', /unclear/],
  ['from', '3-1-27 9:00', /unclear/],
  ['date', '30 February 2027', /no such date/],
  ['date', '2027-13-01', /no such date/],
  ['until', '2027-03-01 25:00', /no such date/],
  ['date', '1 Smarch 2027', /Allowed: a date such as/],
  ['date', '1.3.27', /Allowed: a date such as/],
  ['date', 'tomorrow', /Allowed: a date such as/],
  ['date', '2027-03-01 9:00', /Allowed: a date such as/],
  ['from', '2027-03-01T09:00+02:00', /Allowed: a date such as/],
]) {
  test(`${name}="${value}" is refused by name`, () => {
    const { [name]: used, errors } = read({ [name]: value });
    assert.equal(used, '');
    assert.ok(errors[0].startsWith(`${name}="${value}" cannot be used.`), errors[0]);
    assert.match(errors[0], cause);
  });
}

test('an end before the start is named, and one day is a campaign', () => {
  assert.deepEqual(read({ from: '5 March 2027', until: '1 March 2027' }).errors, [
    'until="1 March 2027" cannot be used. It is before from="2027-03-05".',
  ]);
  assert.match(read({ date: '2027-03-05', until: '2027-03-04' }).errors[0], /before date=/);
  assert.deepEqual(read({ from: '2027-03-05 23:00', until: '2027-03-05' }).errors, []);
});

test('a date gives its day’s deal, unless the seed is fixed, and allows attempts', () => {
  const seeds = [undefined, 'random', 'daily', 'cup'].map(
    (seed) => read({ date: '1.3.2027', seed }).seed,
  );
  assert.deepEqual(seeds, ['2027-03-01', '2027-03-01', '2027-03-01', 'cup']);
  assert.deepEqual(read({ date: '1.3.2027', attempts: 1 }).errors, []);
});

const anyDate = fc.date({
  min: new Date('2000-01-01'),
  max: new Date('2100-01-01'),
  noInvalidDate: true,
});

test('any date comes back from any of its written forms', () => {
  const forms = [
    ['en-GB', 'long'],
    ['en-GB', 'medium'],
    ['en-GB', 'full'],
    ['en-US', 'medium'],
    ['en-US', 'full'],
    ['de', 'medium'],
  ].map(([lang, dateStyle]) => new Intl.DateTimeFormat(lang, { dateStyle, timeZone: 'UTC' }));
  holds(400, anyDate, fc.constantFrom(...forms), (date, form) => {
    assert.equal(read({ date: form.format(date) }).date, date.toISOString().slice(0, 10));
  });
});

test('any text is a real date that reads as itself, or is refused', () => {
  const unit = fc.constantFrom(...'2027 3 1 31 00 . - / : , T march mon st pm'.split(' '), ' ');
  holds(3000, fc.string({ unit, maxLength: 12, size: 'max' }), (text) => {
    const { from, errors } = read({ from: text });
    if (from) assert.ok(Date.parse(from) && read({ from }).from === from);
    else if (text.trim()) assert.doesNotMatch(errors[0], /Cannot|Invalid|not iterable/);
  });
});

test('a time is found in its zone, also around a change of the clocks', () => {
  const at = (zone, moment) => clockIn('UTC', timeOf(zone, moment));
  assert.equal(at('Europe/Berlin', '2027-03-27T09:00'), '2027-03-27T08:00');
  assert.equal(at('Europe/Berlin', '2027-03-28T09:00'), '2027-03-28T07:00');
  assert.equal(at('Europe/Berlin', '2027-03-28T02:30'), '2027-03-28T01:00');
  assert.equal(at('Pacific/Kiritimati', '2027-03-01'), '2027-02-28T10:00');
  assert.equal(at('Etc/GMT+12', '2027-03-01T23:59'), '2027-03-02T11:59');
});

test('a day off neither breaks a streak nor adds to it, and a late game mends none', () => {
  const marked = (marks) =>
    [...marks].reduce(
      (days, mark, day) => withMark(days, 20_030 + day, mark),
      seasonOf([20_030, 20_031, 20_034, 20_035, 20_036], 20_038),
    );
  const streaks = (days) => [streakOn(days, 20_038), longestStreak(days)];
  assert.deepEqual(streaks(marked('wp--www')), [5, 5]);
  assert.deepEqual(streaks(marked('wp--w-w')), [1, 3]);
  assert.deepEqual(streaks(marked('wp--wlw')), [1, 3]);
  assert.deepEqual(streaks(marked('wp--ww-')), [0, 4]);
});
