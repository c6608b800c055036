import type { Stage } from '../../kit/index.js';
import { PX } from '../rules/figures.js';
import type { Point, RunnerWorld, Thing } from '../rules/world.js';
import type { Cast } from './cast.js';
import type { Painter } from './painter.js';
import type { Scenery } from './scenery.js';

/** The rules' road is drawn this much lower, which leaves room for the town and the peaks. */
export const DROP = 62;

/** Everything that one picture depends on. */
export interface Shot {
  painter: Painter;
  stage: Stage;
  cast: Cast;
  scenery: Scenery;
  world: RunnerWorld;
  /** In ticks: between the world's step and the one before. */
  time: number;
  /** How far the ending's scene has got, from 0 to 1. */
  finale: number;
  /** Scene pixels high that text must be to stay readable at the present size. */
  textSize: number;
}

/** Where a thing is in the picture, part of the way through its latest step. */
export function placeOf({ world, time }: Shot, { body }: Thing): Point {
  const back = world.step - time;
  return { x: (body.x - body.vx * back) / PX, y: (body.y - body.vy * back) / PX + DROP };
}

/** Which of `frames` is showing, if each lasts `ticks`. Figures go on moving through a finale. */
export const frameOf = ({ time, finale }: Shot, ticks: number, frames: number, lead = 0): number =>
  Math.floor((time + finale * 96) / ticks + lead) % frames;
