import { test } from 'node:test';
import { checkStates } from './checks.js';
import { TAGS } from './games.js';

for (const tag of TAGS) {
  test(`${tag}, dark on a phone, is accessible and fits in every state, with its board in view`, () =>
    checkStates(tag, 'theme="dark"', { touch: true }, ['accessible', 'fitsScreen', 'boardInView']));
}
