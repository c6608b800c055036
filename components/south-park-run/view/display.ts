import type { Stage } from '../../shell/presentation.js';
import { playerOf, type RunnerWorld } from '../rules/world.js';

const LOW_HP = 60;
const CRITICAL_HP = 40;

function add(parent: Element, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}

/** Hit points and yards left, over the sky. The result updates what has changed, or with `all`, all. */
export function createDisplay(stage: Stage): (world: RunnerWorld, all: boolean) => void {
  const display = add(stage.board, 'display');
  const health = add(display, 'health');
  const points = add(health, 'points');
  const bar = add(add(health, 'gauge'), 'bar');
  const yards = add(display, 'yards');
  let shownHp: number;
  let shownYards: number;

  return (world, all) => {
    const { hp } = playerOf(world).player;
    const { yardsLeft } = world.resources;
    if (all || hp !== shownHp) {
      points.textContent = stage.say('runner.hp', { hp: (shownHp = hp) });
      bar.style.setProperty('width', `${hp}%`);
      bar.dataset.level = hp > LOW_HP ? 'good' : hp > CRITICAL_HP ? 'low' : 'critical';
    }
    if (all || yardsLeft !== shownYards) {
      yards.textContent = stage.say('runner.yards', { yards: (shownYards = yardsLeft) });
    }
  };
}
