import type { Stage } from '../../kit/index.js';
import { element } from '../../kit/own-drawing.js';
import { has } from '../parts.js';
import { possibleGrab } from '../rules/carrying.js';
import { playerOf, type RunnerWorld } from '../rules/world.js';
import { haulOf } from '../wording.js';
import type { Cast } from './cast.js';
import { portrait } from './portrait.js';

const LOW_HP = 60;
const CRITICAL_HP = 40;

/**
 * Hit points, treats and yards left, over the sky, and what the grab button would do.
 * The result updates what has changed, or with `all`, everything.
 */
export function createDisplay(
  stage: Stage,
): (world: RunnerWorld, cast: Cast, all: boolean) => void {
  const display = element('display', stage.board);
  // It would be part of the board's name, and be read out again at each yard.
  display.ariaHidden = 'true';
  const health = element('health', display);
  const points = element('points', health);
  const bar = element('bar', element('gauge', health));
  const haul = element('haul', display);
  const count = new Text();
  const yards = element('yards', display);
  const { dataset } = stage.root;
  let shownHp: number;
  let shownYards: number;
  let shownHaul: number;

  return (world, cast, all) => {
    const { hp } = playerOf(world).player;
    const { yardsLeft, collected } = world.resources;
    const grab = (stage.padded && possibleGrab(world)?.type) || '';
    if (dataset.grab !== grab) dataset.grab = grab;
    if (all || hp !== shownHp) {
      points.textContent = stage.say('runner.hp', { hp: (shownHp = hp) });
      bar.style.setProperty('width', `${hp}%`);
      bar.dataset.level = hp > LOW_HP ? 'good' : hp > CRITICAL_HP ? 'low' : 'critical';
    }
    if (all && !(haul.hidden = !has(world.options, 'treats'))) {
      haul.replaceChildren(portrait(cast('treats'), stage), count);
    }
    if (all || collected !== shownHaul) {
      shownHaul = collected;
      count.data = haulOf(world, stage);
      if (!all && !stage.calm) haul.animate({ scale: [1.3, 1] }, 200);
    }
    if (all || yardsLeft !== shownYards) {
      yards.textContent = stage.say('runner.yards', { yards: (shownYards = yardsLeft) });
    }
  };
}
