import type { Note } from '../kit.js';

export const SOUNDS: Record<string, Note[]> = {
  ate: [
    [2400, 0.05, 0, 900, 'noise'],
    [520, 0.12, 0.02, 880],
  ],
  crashed: [
    [700, 0.22, 0, 90, 'noise', 2],
    [150, 0.2, 0, 50, 'sine', 2],
  ],
};
