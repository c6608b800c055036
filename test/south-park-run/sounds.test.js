import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sound, tune } from '../../components/south-park-run/sounds.js';

/** Web Audio throws on a pitch that is not a positive number. */
const isPlayable = ([hertz, duration, , endHertz = hertz]) =>
  hertz > 20 && endHertz > 20 && duration > 0;

const USUAL = { options: {}, resources: {} };
const NO_CAST = { settings: {} };

test('each event and each ending has a sound of its own', () => {
  const events = 'mooed skidded hit mired lift drop throw burst signalled arrived rescue collected';
  const sounds = [
    ...events.split(' ').map((type) => sound({ type }, USUAL, NO_CAST)),
    sound({ type: 'won' }, { ...USUAL, resources: { ending: 'finish' } }, NO_CAST),
    sound({ type: 'lost' }, { ...USUAL, resources: { ending: 'hp' } }, NO_CAST),
    sound({ type: 'lost' }, { ...USUAL, resources: { ending: 'friend' } }, NO_CAST),
  ];
  for (const notes of sounds) assert.ok(notes.length && notes.every(isPlayable));
  assert.equal(new Set(sounds.map(String)).size, sounds.length);
});

test('a herd of the page’s own does not moo, as it comes or as it is stopped', () => {
  const moos = (type, stage) =>
    sound({ type }, USUAL, stage).some((note) => note[4] === 'sawtooth');
  for (const type of ['mooed', 'burst']) {
    assert.deepEqual(
      [moos(type, NO_CAST), moos(type, { settings: { herd: ['🐈'] } })],
      [true, false],
    );
  }
});

test('a finish that is short of the goal has no fanfare', () => {
  assert.equal(
    sound({ type: 'lost' }, { ...USUAL, resources: { ending: 'finish' } }, NO_CAST),
    undefined,
  );
});

test('the tune is playable from the first step to the end of a course', () => {
  const notes = Array.from({ length: 4200 }, (_, step) => tune(step) ?? []).flat();
  assert.ok(notes.length > 500);
  assert.ok(notes.every(isPlayable));
});
