import { destroy } from '../../kit/rules.js';
import { POINTS, TAKEN_TICKS, TREAT_REACH } from './figures.js';
import { touches } from './space.js';
import { all, playerOf, type RunnerWorld, type Street, type Thing } from './world.js';

/** Those that are still to be had. */
export const treatsOf = (street: Street): Thing<'treat'>[] =>
  all(street, 'treat').filter(({ taken }) => !taken);

export function collect(world: RunnerWorld): void {
  const feet = playerOf(world).body;
  for (const treat of all(world, 'treat')) {
    if (treat.taken) {
      if (++treat.taken > TAKEN_TICKS) destroy(world, treat);
    } else if (touches(treat.body, feet, TREAT_REACH)) {
      treat.taken = 1;
      world.score += POINTS.treat;
      world.facts.push({ type: 'collected', value: ++world.resources.collected });
    }
  }
}
