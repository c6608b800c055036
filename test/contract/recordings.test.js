import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FIXTURES, parseLines, reproduce } from './fixtures.js';

for (const { tag, url } of FIXTURES) {
  for (const line of parseLines(readFileSync(url, 'utf8'))) {
    test(`a version 1 recording of ${tag} still opens: ${line.name}`, () => {
      assert.deepEqual(reproduce(line), line);
    });
  }
}
