import type { Fact } from '../core/world.js';
import type { Note } from '../kit.js';
import type { RunnerWorld } from './rules/world.js';

/** The pitch so many semitones above middle C. */
const pitch = (semitones: number): number => 261.6 * 2 ** (semitones / 12);

const phrase = (gap: number, wave: Note[4], ...semitones: number[]): Note[] =>
  semitones.map((note, index) => [pitch(note), gap * 2.5, index * gap, pitch(note), wave, 0.7]);

const moo = (hertz: number): Note[] => [
  [hertz * 0.8, 0.3, 0, hertz, 'sawtooth', 0.4],
  [hertz, 0.9, 0.12, hertz * 0.7, 'sawtooth', 0.6],
];

const thud: Note[] = [
  [900, 0.25, 0, 100, 'noise', 2],
  [170, 0.25, 0, 45, 'sine', 2.5],
];

/** By the type of a fact, or by the ending. */
const SOUNDS: Record<string, Note[]> = {
  skidded: [[3200, 0.5, 0, 900, 'noise', 0.6]],
  hit: thud,
  mired: [[240, 0.1, 0, 70, 'square', 0.4]],
  lift: [[330, 0.14, 0, 700]],
  drop: [[520, 0.14, 0, 260]],
  throw: [[500, 0.4, 0, 1600, 'sine']],
  burst: [[2600, 0.6, 0, 80, 'noise', 2.5], ...moo(260)],
  signalled: phrase(0.14, 'square', 19, 16, 19, 16),
  arrived: phrase(0.08, 'triangle', 16, 24),
  rescue: phrase(0.07, 'triangle', 12, 16, 19, 24, 28),
  finish: phrase(0.12, 'square', 7, 12, 16, 19, 16, 19, 24, 24),
  hp: [...thud, ...phrase(0.3, 'sawtooth', -5, -6, -7, -11)],
  friend: phrase(0.2, 'sine', 9, 12, 16, 21, 24, 28, 33),
};

export function sound({ type, value = 0 }: Fact, world: RunnerWorld): Note[] | undefined {
  if (type === 'mooed') return moo(110 + (value % 5) * 12);
  return SOUNDS[type === 'won' || type === 'lost' ? world.resources.ending! : type];
}

/** A hoedown of eight bars, in eighth notes. A digit is a step of `SCALE`, and a dot is a rest. */
const MELODY = '2.3343205.4543..2.3343201.121...2.3343205.6765433.2312010.3.5...';
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
/** The root of each bar's chord, in semitones. The bass swings between it and its fifth. */
const ROOTS = [0, 5, 0, -5, 0, 5, -5, 0];
const TICKS_A_NOTE = 11;

export function tune(step: number): Note[] | undefined {
  if (step % TICKS_A_NOTE) return undefined;
  const index = (step / TICKS_A_NOTE) % MELODY.length;
  const bass = pitch(ROOTS[index >> 3] - (index % 4 ? 17 : 12));
  const lead = pitch(SCALE[+MELODY[index]] + 12);
  const hoof: Note = [5000, 0.04, 0, 2000, 'noise', 0.2];
  const notes: Note[] = [index % 2 ? hoof : [bass, 0.25, 0, bass, 'triangle', 0.6]];
  if (lead) notes.push([lead, 0.22, 0, lead, 'square', 0.13]);
  return notes;
}
