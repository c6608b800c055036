import type { Heading } from './actions.js';
import {
  COW_REACH,
  DIAGONAL_RUN,
  DIFFICULTIES,
  DRAWN_POOP_REACH,
  FALL_TICKS,
  FAR,
  IMMUNE_TICKS,
  MARGIN,
  NEAR,
  POOP_REACH,
  RUN,
  TICKS_PER_POOP_POINT,
  WIDTH,
  type Reach,
} from './figures.js';
import { clamp, touches } from './space.js';
import { all, playerOf, type Point, type RunnerWorld, type Street } from './world.js';

/** How far a heading takes the player in a tick. */
export function stride(heading: Heading): Point {
  const speed = heading.includes('-') ? DIAGONAL_RUN : RUN;
  const along = (less: string, more: string): number =>
    heading.includes(less) ? -speed : heading.includes(more) ? speed : 0;
  return { x: along('left', 'right'), y: along('up', 'down') };
}

export const keepOnRoad = (x: number, y: number): Point => ({
  x: clamp(x, MARGIN, WIDTH - MARGIN),
  y: clamp(y, FAR, NEAR),
});

/** Runs the way that is held, or slides forward to a halt after a knock. */
export function run(world: RunnerWorld): void {
  const { body, player } = playerOf(world);
  const { x, y } = player.fallen ? { x: player.fallen--, y: 0 } : stride(player.heading);
  const next = keepOnRoad(body.x + x, body.y + y);
  body.vx = next.x - body.x;
  body.vy = next.y - body.y;
  if (player.immune) player.immune--;
}

export function trample(world: RunnerWorld): void {
  const { body, player } = playerOf(world);
  if (player.immune || !all(world, 'cow').some((cow) => touches(cow.body, body, COW_REACH))) return;
  player.hp = Math.max(0, player.hp - DIFFICULTIES[world.options.difficulty].hit);
  player.fallen = FALL_TICKS;
  player.immune = IMMUNE_TICKS;
  world.facts.push({ type: 'hit', value: player.hp });
}

export const poopReach = ({ options }: Street): Reach =>
  options.position ? DRAWN_POOP_REACH : POOP_REACH;

export function inPoop(world: RunnerWorld): boolean {
  const feet = playerOf(world).body;
  return all(world, 'poop').some(({ body }) => touches(body, feet, poopReach(world)));
}

export function mire(world: RunnerWorld): void {
  const { player } = playerOf(world);
  if (!player.hp || !inPoop(world) || ++player.mired % TICKS_PER_POOP_POINT) return;
  world.facts.push({ type: 'mired', value: --player.hp });
}
