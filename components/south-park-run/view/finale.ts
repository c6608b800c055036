import { friend } from '../art/heroes.js';
import { enlarged, scatter } from '../art/paper.js';
import { CHEER, FALL, GASP } from '../art/person.js';
import { confetti, rosette } from '../art/props.js';
import { friendOf, playerOf, type Ending, type RunnerWorld, type Thing } from '../rules/world.js';
import { drawSmoke, drawStars } from './effects.js';
import { feetOf } from './figures.js';
import { SCENE } from './painter.js';
import { frameOf, placeOf, type Shot } from './shot.js';

/** Where the star ends up, clear of the message above, and how many times its usual size. */
const SPOT = { x: SCENE.width / 2, y: 370 };
const CLOSE_UP = 1.9;

const ROSETTES: Record<Ending, string> = { finish: '#f2667a', hp: '#6b5fb5', friend: '#62b2ea' };

/** Whom an ending is about. */
export const starOf = (world: RunnerWorld): Thing =>
  world.resources.ending === 'friend' ? friendOf(world)! : playerOf(world);

function drawConfetti({ painter, finale }: Shot, spread: number): void {
  for (let piece = 0; piece < 90; piece++) {
    const x = SPOT.x + (scatter(piece) - 0.5) * SCENE.width * spread;
    const y = SPOT.y + (scatter(piece + 90) * 500 - 460) * spread + finale * 110;
    const placing = { turn: piece + finale * 14, scale: 0.7 + (piece % 5) / 7 };
    painter.stamp(`confetti${piece % 4}`, () => confetti(piece % 4), x, y, placing);
  }
}

/** The star leaves the street for a close-up: cheering, seeing stars, or on a pair of wings. */
export function drawFinale(shot: Shot): void {
  const { painter, world, finale } = shot;
  const ending = world.resources.ending!;
  const actor = shot.cast(ending === 'friend' ? 'friend-face' : 'hero');
  const isAngel = ending === 'friend' && !actor.own;
  const dazed = ending !== 'finish' && !isAngel;
  const colour = (world.reachedGoal && shot.scenery.accent) || ROSETTES[ending];
  const from = placeOf(shot, starOf(world));
  const eased = 1 - (1 - finale) ** 4;
  const x = from.x + (SPOT.x - from.x) * eased;
  const y = from.y - 48 + (SPOT.y - from.y + 48) * eased;
  const frame = dazed ? 0 : frameOf(shot, 14, 2, 1);
  const pose = dazed ? FALL : isAngel || world.reachedGoal ? CHEER[frame] : GASP;
  const turn = dazed ? eased * 7.4 : 0;
  const scale = 1 + (CLOSE_UP - 1) * eased;
  const feet = feetOf(actor, { x, y }, turn, scale);

  if (world.reachedGoal) drawConfetti(shot, eased);
  else drawSmoke(shot, from, finale * 2.5);
  painter.stamp(colour, () => rosette(colour), x, y, { turn: finale, scale: eased });
  painter.stamp(
    actor.name + ending + world.status,
    () => enlarged(isAngel ? friend(pose, true) : actor.draw(pose, frame * 2), CLOSE_UP),
    feet.x,
    feet.y,
    { turn, frame, scale: scale / CLOSE_UP },
  );
  if (dazed) drawStars(shot, { x: x + 10, y: y - 76 }, 1.5);
}
