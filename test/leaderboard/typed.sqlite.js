// What owners and winners type or paste. It needs the server's packages, and no database.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { nameOfDatabase } from '../../integrations/leaderboard/src/database/open.js';
import { waysToConnect } from '../../integrations/leaderboard/src/database/postgres-address.js';
import { readMember } from '../../integrations/leaderboard/src/members.js';
import { fitName, readAlias } from '../../integrations/referee/names.js';
import { readCodes } from '../../integrations/referee/codes.js';
import { mailboxOf, readEmail } from '../../integrations/leaderboard/src/prizes/email.js';
import { readPrize, readPrizeName } from '../../integrations/leaderboard/src/prizes/prize.js';
import { readPairs, textOf } from '../../integrations/leaderboard/src/prizes/typed.js';
import { tiles } from '../cabinet/support.js';
import { PIECES, repeated } from '../engine/long-inputs.js';
import { holds } from '../engine/support.js';

test('codes are read as owners have them', () => {
  for (const text of [
    'A-1\nB-2\n007',
    '\ufeff A-1 \r\n\r\nB-2\u200b\r\n007\r\n',
    'A-1, B-2, 007',
    'A-1;B-2;007;',
    '"A-1"\r"B-2"\r"007"',
    '```\nA-1\nB-2\n007\n```',
    'Discount codes:\nA-1\nB-2\n007',
    'Spring sale\n\nCode;Value\nA-1;10\nB-2;10\n007;10\nTotal;30',
    'Spring sale\nCode\nA-1\nB-2\n007',
    'id;Coupon code;Amount\n1;A-1;1,50\n2;B-2;1,50\n3;007;1,50',
    'Name,Value,Type\nA-1,-10.0,percentage\nB-2,-10.0,percentage\n007,-10.0,percentage',
    textOf(Buffer.from('\ufeffCode\tNote\r\nA-1\ta, b\r\nB-2\t\r\n007\t', 'utf16le')),
  ]) {
    assert.deepEqual(readCodes(text), ['A-1', 'B-2', '007'], text);
  }
});

test('codes that are unclear, spoilt or too many are refused with the cause', () => {
  for (const [text, cause] of [
    [' \n', /no codes/],
    ['A1,10%\nB2,10%', /unclear which column/],
    ['A1 B2 C3', /one code or several/],
    ['"A1\nB2', /Line 1 .*stray quote/],
    ['1.23457E+11\n1.23458E+11', /spreadsheet has rounded/],
    ['x'.repeat(201), /1 to 200 characters/],
    ['x\n'.repeat(100_001), /limit is 100,000/],
  ]) {
    assert.throws(() => readCodes(text), cause);
  }
});

test('an e-mail address is read as it is typed or pasted, and one inbox is one winner', () => {
  for (const typed of [
    ' ada@Example.com\n',
    'Ada L <ada@example.com>',
    'mailto:ada@example.com',
    'ada＠example.com.',
    'ada @example.com\u200b',
  ]) {
    assert.equal(readEmail(typed), 'ada@example.com', typed);
  }
  for (const typed of ['', 'ada', 'ada@example', 'a@example.com, b@example.com', 'a b@example.com'])
    assert.throws(() => readEmail(typed), /not an e-mail address/, typed);
  assert.equal(mailboxOf('A.da+shop@googlemail.com'), mailboxOf('ada@gmail.com'));
  assert.notEqual(mailboxOf('a.da@example.com'), mailboxOf('ada@example.com'));
});

test('--options is read as attributes, a query or a list', () => {
  for (const typed of [
    'goal="64" position="2 2/. ."',
    'GOAL=64 position=2 2/. .',
    'goal=64&position=2 2/. .',
    "goal = “64”, position='2 2/. .'",
  ]) {
    assert.deepEqual(readPairs(typed), { goal: '64', position: '2 2/. .' }, typed);
  }
  assert.throws(() => readPairs('64'), /"64" is not a name and a value/);
});

test('a password or a query may hold the other’s signs, and neither is logged', () => {
  const address =
    'postgres://me:a?b#c@db.example.com/scores?application_name=x@y&sslmode=verify-full';
  const ways = waysToConnect(address, {}).map(({ connectionString }) => new URL(connectionString));
  assert.deepEqual(
    ways.map((way) => [way.password, way.host, way.searchParams.getAll('sslmode')]),
    [['a%3Fb%23c', 'db.example.com', ['verify-full']]],
  );
  for (const each of [address, 'postgres://db.example.com/scores?password=a@b'])
    assert.equal(nameOfDatabase(each), 'postgres://…');
});

const piece = fc.constantFrom(...PIECES, ...'@ < > = code a@b.cc ? & sslmode= \0'.split(' '));
const short = fc.string({ unit: piece, maxLength: 30, size: 'max' });
const long = fc
  .tuple(short, piece, fc.nat(20_000))
  .map(([start, ...unit]) => start + repeated(...unit));
const formWith = (field) => (text) =>
  readPrize([tiles], { name: 'a', game: 'game-2048', code: 'A', [field]: text }, 0).prize;

const READERS = {
  ...{ readCodes, readEmail, readPairs, readPrizeName, readAlias, fitName },
  ...Object.fromEntries(
    ['consent', 'code', 'from', 'timezone'].map((each) => [each, formWith(each)]),
  ),
  address: (text) => waysToConnect(`postgres://127.0.0.1/scores?${text}`, {}),
};

for (const [name, read] of Object.entries(READERS)) {
  test(`${name} reads any text, or says in a few words why not`, () => {
    function check(text) {
      let value;
      try {
        value = read(text);
      } catch (error) {
        assert.equal(error.name, 'Error');
        return assert.match(error.message, /^[^]{10,400}$/);
      }
      // PostgreSQL cannot store these, and a command's options are read once more before it has to.
      if (read !== readPairs)
        assert.doesNotMatch(JSON.stringify(value), /(?<!\\)\\u(0000|d[89a-f])/);
    }
    holds(300, short, check);
    holds(15, long, check);
  });
}

test('no text is taken for a member', async () => {
  for (const parts of fc.sample(fc.tuple(short, short, short), { seed: 1, numRuns: 200 }))
    await assert.rejects(readMember(parts.join('.'), 'x'.repeat(32), 0), { code: 'member' });
});
