import { PX } from './figures.js';
import { treatsOf } from './treats.js';
import {
  all,
  friendOf,
  loadOf,
  playerOf,
  type Ending,
  type Point,
  type RunnerWorld,
  type Thing,
} from './world.js';

/** Places are those of the feet, in pixels of the 900×550 scene. */
export interface RunnerState {
  yardsLeft: number;
  hp: number;
  player: Point & { carrying: 'guest' | 'friend' | null };
  /** Null while he is away. */
  friend: Point | null;
  /** Where he is about to come in, while that is signalled. */
  signal: Point | null;
  cows: Point[];
  poop: Point[];
  /** Those who are neither carried nor in the air. */
  guests: Point[];
  /** Those that are still to be collected. */
  treats: Point[];
  collected: number;
  ending: Ending | null;
}

const place = ({ body }: Thing): Point => ({ x: body.x / PX, y: body.y / PX });

export function snapshot(world: RunnerWorld): RunnerState {
  const { yardsLeft, collected, ending } = world.resources;
  const runner = playerOf(world);
  const load = loadOf(world);
  const child = friendOf(world);
  const coming = child?.friend === 'coming';
  return {
    yardsLeft,
    hp: runner.player.hp,
    player: { ...place(runner), carrying: load ? (load.friend ? 'friend' : 'guest') : null },
    friend: child && !coming ? place(child) : null,
    signal: coming ? place(child) : null,
    cows: all(world, 'cow').map(place),
    poop: all(world, 'poop').map(place),
    guests: all(world, 'guest')
      .filter(({ carried, flight }) => !carried && !flight)
      .map(place),
    treats: treatsOf(world).map(place),
    collected,
    ending,
  };
}
