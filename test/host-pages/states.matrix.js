// `states.page.js` has each game on a phone.
import { test } from 'node:test';
import { checkStates } from './checks.js';
import { TAGS } from './games.js';

const touch = true;

/** Attributes, a screen and the checks. */
const PLACES = {
  'light on a desktop': ['theme="light"', {}, ['accessible', 'boardInView']],
  'on a phone on its side': [
    '',
    { touch, viewport: { width: 740, height: 340 } },
    ['fitsScreen', 'boardInView'],
  ],
  'in a 280 px column': [
    '',
    { touch, viewport: { width: 296, height: 650 } },
    ['fitsScreen', 'boardInView'],
  ],
  'in a 160 px column': ['style="width:160px"', { touch }, ['fitsBox', 'boardInView']],
};

/** These are all low boxes, like a phone on its side, so the games take them in turn. */
const LOW_PLACES = Object.entries({
  'at 200% zoom': [
    '',
    { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
    ['fitsScreen', 'boardInView'],
  ],
  'in a 16:9 box on a phone': [
    'style="width:360px;aspect-ratio:16/9"',
    { touch },
    ['fitsBox', 'boardInView'],
  ],
  'under a greatest height': ['style="max-height:220px"', {}, ['fitsBox', 'boardInView']],
});

TAGS.forEach((tag, index) => {
  for (const [name, place] of [...Object.entries(PLACES), LOW_PLACES[(index + 1) % 3]]) {
    test(`${tag}, ${name}, passes ${place[2].join(' and ')} in every state`, () =>
      checkStates(tag, ...place));
  }
});
