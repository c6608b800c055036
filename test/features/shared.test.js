import assert from 'node:assert/strict';
import { test } from 'node:test';
import { oncePerPage } from '../../components/page/shared.js';

test('what a page shares stops with its last member, and keeps no stack that could hold it', () => {
  const signals = [];
  const join = oncePerPage((_, signal) => signals.push(signal));
  const stays = [new AbortController(), new AbortController()];
  stays.forEach(({ signal }, member) => join(member, signal));
  stays[0].abort();
  assert.equal(signals[0].aborted, false);
  stays[1].abort();
  assert.deepEqual(
    signals.map(({ aborted, reason }) => [aborted, reason.stack]),
    [[true, undefined]],
  );
});
