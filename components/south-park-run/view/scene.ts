import { verge } from '../art/landscape.js';
import { scatter } from '../art/paper.js';
import { finish, safeSide, snowflake } from '../art/props.js';
import { isOwn } from '../parts.js';
import { LOOKS, PAVEMENT, PX, SCROLL } from '../rules/figures.js';
import { finishLine } from '../rules/space.js';
import { all, loadOf } from '../rules/world.js';
import { drawBurst, drawTaken } from './effects.js';
import { drawFigure, drawGuest } from './figures.js';
import { drawFinale, starOf } from './finale.js';
import { SCENE } from './painter.js';
import { drawPrompts } from './prompts.js';
import { DROP, type Shot } from './shot.js';

const SNOWFLAKES = 10;

function drawSnow({ painter, time }: Shot): void {
  for (let flake = 0; flake < SNOWFLAKES; flake++) {
    const size = 2 + (flake % 3);
    const x = (scatter(flake) * SCENE.width + time * size * 0.4) % SCENE.width;
    const y = (scatter(flake + 31) * SCENE.height + time * size * 0.25) % SCENE.height;
    painter.stamp('snow', () => snowflake(size), SCENE.width - x, y, { frame: size });
  }
}

const SPECTATOR_GAP = 68;

/** A drawn course has no guests, so its onlookers are only scenery. They stand in knots, as guests do. */
function drawSpectators(shot: Shot, travelled: number): void {
  const first = Math.floor(travelled / SPECTATOR_GAP);
  for (let place = first; place < first + 15; place++) {
    const at = { x: place * SPECTATOR_GAP - travelled, y: PAVEMENT / PX + DROP };
    if (scatter(place) > 0.6) drawGuest(shot, place % LOOKS, at);
  }
}

/** Paints the whole picture, from the shot alone. */
export function drawScene(shot: Shot): void {
  const { painter, stage, world, time, scenery } = shot;
  const { options, resources } = world;
  const travelled = (time * SCROLL) / PX;
  // With reduced motion only the road moves, as what stands on it does.
  scenery.strips.forEach(([artwork, pace], index) =>
    painter.strip(`${index}`, artwork, stage.calm && pace < 1 ? 0 : travelled * pace),
  );
  if (loadOf(world)?.friend && !world.over) painter.strip('safe', safeSide, 0);
  const line = finishLine({ options, step: time }) / PX;
  if (line < SCENE.width + 140) {
    const word = stage.say('runner.finish');
    painter.stamp(`finish${word}`, () => finish(word), line, PAVEMENT / PX + DROP);
  }
  // Our townspeople go with our town, unless they are there to be thrown.
  const crowded = options.throwing || scenery.snowy || isOwn(stage, 'crowd');
  if (crowded && options.position) drawSpectators(shot, travelled);
  // The player draws a load overhead, and an ending draws its own star.
  const things = all(world, 'body').filter(
    (thing) =>
      (crowded || thing.guest === undefined) &&
      (resources.ending ? thing !== starOf(world) : !thing.carried),
  );
  const depth = ({ poop, flight, body }: (typeof things)[0]): number =>
    poop ? body.y - 16 * PX : flight ? Infinity : body.y;
  for (const thing of things.sort((a, b) => depth(a) - depth(b))) drawFigure(shot, thing);
  if (scenery.snowy) painter.strip('verge', verge, travelled * (stage.calm ? 1 : 1.3));
  for (const thing of all(world, 'burst')) drawBurst(shot, thing);
  for (const thing of all(world, 'taken')) drawTaken(shot, thing);
  if (scenery.snowy && !stage.calm) drawSnow(shot);
  if (resources.ending) drawFinale(shot);
  else drawPrompts(shot);
}
