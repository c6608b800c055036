import type { Fact, Note } from '../kit/index.js';
import { sound as tileSound } from '../tiles/sounds.js';
import type { ThreesWorld } from './rules/cards.js';
import { featOf } from './rules/highest.js';

/** Two quick notes and a held chord, from the scale of the merges. */
const FANFARE: Note[] = [
  [784, 0.12, 0.2],
  [880, 0.12, 0.29],
  [1047, 0.55, 0.38, 1047, 'triangle', 0.8],
  [659, 0.55, 0.38, 659, 'sine', 0.5],
];

export function sound(fact: Fact, world: ThreesWorld): Note[] | undefined {
  const notes = tileSound(fact);
  // A win or an ending has a jingle of its own.
  const feat = fact.type === 'merged' && world.status === 'playing' && featOf(world);
  return feat ? [...notes!, ...FANFARE] : notes;
}
