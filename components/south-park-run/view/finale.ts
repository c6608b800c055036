import { friend, runner } from '../art/heroes.js';
import { enlarged, scatter, type Artwork } from '../art/paper.js';
import { CHEER, FALL, person } from '../art/person.js';
import { confetti, rosette } from '../art/props.js';
import { friendOf, playerOf, type Ending, type RunnerWorld, type Thing } from '../rules/world.js';
import { drawSmoke, drawStars } from './effects.js';
import { SCENE } from './painter.js';
import { frameOf, placeOf, type Shot } from './shot.js';

/** Where the star ends up, clear of the message above, and how many times its usual size. */
const SPOT = { x: SCENE.width / 2, y: 370 };
const CLOSE_UP = 1.9;

const ENDINGS: Record<Ending, [colour: string, figure: (frame: number) => Artwork]> = {
  finish: ['#f2667a', (frame) => person(runner(frame * 5), CHEER[frame])],
  hp: ['#6b5fb5', () => person(runner(0), FALL)],
  friend: ['#62b2ea', (frame) => friend(CHEER[frame], true)],
};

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
  const [colour, figure] = ENDINGS[ending];
  const from = placeOf(shot, starOf(world));
  const eased = 1 - (1 - finale) ** 4;
  const x = from.x + (SPOT.x - from.x) * eased;
  const y = from.y - 48 + (SPOT.y - from.y + 48) * eased;
  const frame = frameOf(shot, 14, 2, 1);
  const turn = ending === 'hp' ? eased * 7.4 : 0;
  const waist = 48 + 48 * (CLOSE_UP - 1) * eased;

  if (ending === 'finish') drawConfetti(shot, eased);
  else drawSmoke(shot, from, finale * 2.5);
  painter.stamp(colour, () => rosette(colour), x, y, { turn: finale, scale: eased });
  painter.stamp(
    `${ending}${frame}`,
    () => enlarged(figure(frame), CLOSE_UP),
    x - Math.sin(turn) * waist,
    y + Math.cos(turn) * waist,
    { turn, scale: waist / 48 / CLOSE_UP },
  );
  if (ending === 'hp') drawStars(shot, { x: x + 10, y: y - 76 }, 1.5);
}
