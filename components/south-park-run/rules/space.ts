import { SCROLL, START_X, WIDTH, YARD, type Reach } from './figures.js';
import type { Body, Point, RunnerWorld, Thing } from './world.js';

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export const touches = (a: Point, b: Point, [along, across]: Reach): boolean =>
  Math.abs(a.x - b.x) < along && Math.abs(a.y - b.y) < across;

export const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const inScene = ({ body }: Thing): boolean => body.x >= 0 && body.x <= WIDTH;

/** The first of the nearest. */
export function nearest<T extends Thing>(things: T[], to: Point): T | undefined {
  return things.sort((a, b) => distance(a.body, to) - distance(b.body, to))[0];
}

/** A body that stands on the road, and so passes with it. */
export const standing = (x: number, y: number): Body => ({ x, y, vx: -SCROLL, vy: 0 });

/** Where the finish line is. It comes to the player's starting place after `size` seconds. */
export const finishLine = ({ options, step }: Pick<RunnerWorld, 'options' | 'step'>): number =>
  START_X + options.size * YARD - step * SCROLL;
