import type { Fact, Note, Stage } from '../kit/index.js';
import { hasOurs } from './parts.js';
import type { RunnerWorld } from './rules/world.js';

/** The pitch so many semitones above middle C. */
const pitch = (semitones: number): number => 261.6 * 2 ** (semitones / 12);

const phrase = (gap: number, wave: Note[4], volume: number, semitones: number[]): Note[] =>
  semitones.map((note, index) => [pitch(note), gap * 2.5, index * gap, pitch(note), wave, volume]);

const moo = (hertz: number, volume: number): Note[] => [
  [hertz * 0.8, 0.3, 0, hertz, 'sawtooth', volume * 0.65],
  [hertz, 0.9, 0.12, hertz * 0.7, 'sawtooth', volume],
];

/** By the type of a fact, or by the ending. */
export const SOUNDS: Record<string, Note[]> = {
  skidded: [[3200, 0.5, 0, 900, 'noise', 1.9]],
  hit: [
    [1400, 0.25, 0, 150, 'noise', 1.8],
    [320, 0.25, 0, 70, 'triangle', 1.5],
  ],
  mired: [[340, 0.12, 0, 110, 'square', 1.25]],
  lift: [[330, 0.14, 0, 700, 'sine', 1.4]],
  drop: [[520, 0.14, 0, 260, 'sine', 1.4]],
  throw: [[500, 0.4, 0, 1600, 'sine']],
  burst: [[2600, 0.6, 0, 80, 'noise', 1.9]],
  signalled: phrase(0.14, 'square', 0.55, [19, 16, 19, 16]),
  arrived: phrase(0.08, 'triangle', 1.1, [16, 24]),
  rescue: phrase(0.07, 'triangle', 0.9, [12, 16, 19, 24, 28]),
  finish: phrase(0.12, 'square', 0.6, [7, 12, 16, 19, 16, 19, 24, 24]),
  hp: phrase(0.3, 'sawtooth', 1, [-5, -6, -7, -11]),
  friend: phrase(0.2, 'sine', 0.65, [9, 12, 16, 21, 24, 28, 33]),
};

/** Each treat of a trail is a step higher than the one before. */
const CHIMES = [12, 14, 16, 19, 21];

export function sound(
  { type, value = 0 }: Fact,
  world: RunnerWorld,
  stage: Stage,
): Note[] | undefined {
  const moos = hasOurs(world.options, stage, 'herd');
  const chime = CHIMES[(value + 4) % 5];
  if (type === 'mooed') return moos ? moo(164 + (value % 5) * 7, 1.1) : [];
  if (type === 'burst' && moos) return [...SOUNDS.burst, ...moo(260, 0.6)];
  if (type === 'collected') return phrase(0.06, 'sine', 1.05, [chime, chime + 7]);
  const { ending } = world.resources;
  // A finish that is short of the goal has the usual sound of a loss.
  return SOUNDS[type === 'won' || (type === 'lost' && ending !== 'finish') ? ending! : type];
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
  const notes: Note[] = [index % 2 ? hoof : [bass, 0.25, 0, bass, 'triangle', 0.45]];
  if (lead) notes.push([lead, 0.22, 0, lead, 'square', 0.2]);
  return notes;
}
