import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { checksum } from '../../components/core/hash.js';
import { MARK, unpack } from '../../components/features/results/luggage.js';
import { add, EMPTY_BOOK } from '../../components/results/book.js';

function packed(json) {
  const body = MARK + gzipSync(json).toString('base64url');
  return `${body}.${checksum(body)}`;
}

const result = {
  id: 'a',
  game: 'a',
  time: 1e12,
  day: '2027-03-01',
  score: 8,
  status: 'won',
  speed: 1,
};
const book = add(EMPTY_BOOK, { ...result, assisted: false, counts: true }, { by: 'here' });
const luggage = { 'game-2048 seed=daily': book, 'levels:/games# 1': { won: ['a'], opened: [] } };
const whole = packed(JSON.stringify(luggage));

const holds = (...property) =>
  fc.assert(fc.asyncProperty(...property), { seed: 2048, numRuns: 200 });

test('a link that is written as the manual says opens', async () => {
  assert.deepEqual(await unpack(whole), luggage);
});

test('a link that is cut or altered anywhere is refused', () =>
  holds(
    fc.integer({ min: MARK.length, max: whole.length - 1 }),
    fc.string({ maxLength: 3 }),
    async (place, put) => {
      const altered = whole.slice(0, place) + put + whole.slice(place + 1);
      fc.pre(!altered.startsWith(whole));
      await assert.rejects(unpack(altered));
      await assert.rejects(unpack(whole.slice(0, place)));
    },
  ));

test('a whole link with anything else for a book is refused', () =>
  holds(fc.jsonValue(), (value) =>
    assert.rejects(unpack(packed(JSON.stringify({ ...luggage, other: value })))),
  ));

test('a link that unpacks to over two million bytes is refused', async () => {
  const padded = (length) => packed(JSON.stringify(luggage).padEnd(length));
  assert.deepEqual(await unpack(padded(2_000_000)), luggage);
  await assert.rejects(unpack(padded(2_000_001)));
});
