import { isIndex } from '../../core/grid.js';
import { HEADINGS } from './actions.js';
import { BREEDS, LOOKS } from './figures.js';
import { playerOf, type RunnerWorld } from './world.js';

/** Everything has a place, and names only figures that can be drawn. */
export const isSound = (world: RunnerWorld): boolean =>
  HEADINGS.includes(playerOf(world).player.heading) &&
  world.resources.looks.every((look) => isIndex(look, LOOKS)) &&
  world.resources.calls.every(Number.isFinite) &&
  isIndex(world.resources.laid, Infinity) &&
  world.entities.every(
    ({ body, cow, guest = 0, burst, treat = 0 }) =>
      [body!.x, body!.y, body!.vx, body!.vy].every(Number.isFinite) &&
      isIndex(treat, Infinity) &&
      isIndex(cow ? cow.breed : 0, BREEDS.length) &&
      isIndex(burst ? burst.look : guest, LOOKS),
  );
