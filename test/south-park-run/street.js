import { Game } from '../../components/core/game.js';
import { resolveOptions } from '../../components/core/resolve.js';
import { create } from '../../components/core/world.js';
import { PX, SCROLL } from '../../components/south-park-run/rules/figures.js';
import { rules } from '../../components/south-park-run/rules/index.js';

const NEVER = 1e9;

export const runnerGame = (given) => new Game(rules, resolveOptions(rules, given, []));

/** A game on an empty street, where nothing arrives unless the test puts it there or makes it due. */
export function emptyStreet({ size = 70, at = [450, 335], hp = 100, due, ...given } = {}) {
  const game = runnerGame({ size, seed: 'street', ...given });
  const { world } = game;
  const [runner] = (world.entities = world.entities.slice(0, 1));
  Object.assign(runner.body, { x: at[0] * PX, y: at[1] * PX });
  runner.player.hp = hp;
  world.resources.due = { cow: NEVER, poop: NEVER, guest: NEVER, friend: NEVER, ...due };
  const add = (x, y, components, vy = 0) =>
    create(world, { body: { x: x * PX, y: y * PX, vx: -SCROLL, vy }, ...components });
  return {
    game,
    cow: (x, y, { breed = 0, vy } = {}) => add(x, y, { cow: { breed, facing: 1, skid: 0 } }, vy),
    poop: (x, y) => add(x, y, { poop: true }),
    guest: (x, y = 208) => add(x, y, { guest: 0 }),
    friend: (x, y) => add(x, y, { friend: 'wandering' }),
  };
}

/** Ticks until the state passes a check, and gives the number of ticks that took. */
export function tickUntil(game, check, limit = 2000) {
  for (let ticks = 0; ticks <= limit; ticks++, game.tick()) if (check(game.state)) return ticks;
  throw new Error(`${check} did not hold within ${limit} ticks.`);
}

/** The steps at which entities with a component arrive, while the player is kept from harm. */
export function arrivals(game, component, ticks) {
  const seen = new Map();
  while (ticks-- && !game.world.over) {
    game.world.entities[0].player.hp = 100;
    game.tick();
    for (const entity of game.world.entities) {
      if (entity[component] === undefined || seen.has(entity.id)) continue;
      seen.set(entity.id, { step: game.world.step, ...structuredClone(entity) });
    }
  }
  return [...seen.values()];
}
