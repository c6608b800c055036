import { forest, peaks, road, verge } from '../art/landscape.js';
import { scatter, type Artwork } from '../art/paper.js';
import { finish, safeSide, snowflake } from '../art/props.js';
import { town } from '../art/town.js';
import { PAVEMENT, PX, SCROLL } from '../rules/figures.js';
import { finishLine } from '../rules/space.js';
import { all, loadOf } from '../rules/world.js';
import { drawBurst } from './effects.js';
import { drawFigure } from './figures.js';
import { drawFinale, starOf } from './finale.js';
import { SCENE } from './painter.js';
import { drawPrompts } from './prompts.js';
import { DROP, type Shot } from './shot.js';

/** Back to front, each with its speed as a share of the road's. */
const BACKDROP: [key: string, artwork: Artwork, pace: number][] = [
  ['peaks', peaks, 0.1],
  ['forest', forest, 0.3],
  ['town', town, 0.7],
  ['road', road, 1],
];

const SNOWFLAKES = 20;

function drawSnow({ painter, time }: Shot): void {
  for (let flake = 0; flake < SNOWFLAKES; flake++) {
    const size = 2 + (flake % 3);
    const x = (scatter(flake) * SCENE.width + time * size * 0.4) % SCENE.width;
    const y = (scatter(flake + 31) * SCENE.height + time * size * 0.25) % SCENE.height;
    painter.stamp(`snow${size}`, () => snowflake(size), SCENE.width - x, y);
  }
}

/** Paints the whole picture, from the shot alone. */
export function drawScene(shot: Shot): void {
  const { painter, stage, world, time } = shot;
  const travelled = (time * SCROLL) / PX;
  // With reduced motion only the road moves, as what stands on it does.
  for (const [key, artwork, pace] of BACKDROP) {
    painter.strip(key, artwork, stage.calm && pace < 1 ? 0 : travelled * pace);
  }
  if (loadOf(world)?.friend && !world.over) painter.strip('safe', safeSide, 0);
  const line = finishLine({ options: world.options, step: time }) / PX;
  if (line < SCENE.width + 140) {
    const word = stage.say('runner.finish');
    painter.stamp(`finish${word}`, () => finish(word), line, PAVEMENT / PX + DROP);
  }
  // The player draws a load overhead, and an ending draws its own star.
  const things = all(world, 'body').filter((thing) =>
    world.resources.ending ? thing !== starOf(world) : !thing.carried,
  );
  const depth = ({ poop, flight, body }: (typeof things)[0]): number =>
    poop ? body.y - 16 * PX : flight ? Infinity : body.y;
  for (const thing of things.sort((a, b) => depth(a) - depth(b))) drawFigure(shot, thing);
  painter.strip('verge', verge, travelled * (stage.calm ? 1 : 1.3));
  for (const thing of all(world, 'burst')) drawBurst(shot, thing);
  if (!stage.calm) drawSnow(shot);
  if (world.resources.ending) drawFinale(shot);
  else drawPrompts(shot);
}
