import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sound, tune } from '../../components/south-park-run/sounds.js';

/** Web Audio throws on a pitch that is not a positive number. */
const isPlayable = ([hertz, duration, , endHertz = hertz]) =>
  hertz > 20 && endHertz > 20 && duration > 0;

test('each event and each ending has a sound of its own', () => {
  const events = 'mooed skidded hit mired lift drop throw burst signalled arrived rescue';
  const sounds = [
    ...events.split(' ').map((type) => sound({ type }, {})),
    sound({ type: 'won' }, { resources: { ending: 'finish' } }),
    sound({ type: 'lost' }, { resources: { ending: 'hp' } }),
    sound({ type: 'lost' }, { resources: { ending: 'friend' } }),
  ];
  for (const notes of sounds) assert.ok(notes.length && notes.every(isPlayable));
  assert.equal(new Set(sounds.map(String)).size, sounds.length);
});

test('the tune is playable from the first step to the end of a course', () => {
  const notes = Array.from({ length: 4200 }, (_, step) => tune(step) ?? []).flat();
  assert.ok(notes.length > 500);
  assert.ok(notes.every(isPlayable));
});
