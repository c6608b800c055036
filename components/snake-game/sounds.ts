import type { Note } from '../kit/index.js';

export const SOUNDS: Record<string, Note[]> = {
  ate: [
    [2400, 0.05, 0, 900, 'noise'],
    [520, 0.15, 0.02, 880, 'triangle', 1.7],
  ],
  crashed: [
    [1400, 0.22, 0, 200, 'noise', 2],
    [300, 0.25, 0, 90, 'triangle', 1.6],
  ],
};
