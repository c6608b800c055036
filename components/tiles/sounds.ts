import type { Fact, Note } from '../kit/index.js';

/** A major pentatonic scale in semitones, so that any run of merges sounds like a tune. */
const SCALE = [0, 2, 4, 7, 9];

export function sound({ type, value }: Fact): Note[] | undefined {
  if (type === 'slid') return [[1800, 0.11, 0, 600, 'noise', 2.2]];
  if (type !== 'merged') return undefined;
  const rank = Math.min(14, Math.round(Math.log2(value!)) - 2);
  const hertz = 262 * 2 ** (Math.floor(rank / 5) + SCALE[rank % 5] / 12);
  // The ear is keener on the high notes, so they are softer.
  return [
    [hertz, 0.22, 0.06, hertz, 'triangle', 1.45 - rank / 35],
    [hertz * 2, 0.12, 0.06, hertz * 2, 'sine', 0.4],
  ];
}
