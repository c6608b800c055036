import type { Presentation } from '../kit/index.js';
import { POINTS } from './rules/figures.js';
import { all, playerOf, type RunnerWorld } from './rules/world.js';
import { sound, tune } from './sounds.js';
import { styles } from './styles/index.js';
import { named, text } from './text.js';
import { createView } from './view/index.js';
import { intro } from './view/intro.js';
import { pad } from './view/pad.js';
import { SCENE } from './view/painter.js';

/** The course in a share's picture, in emoji. */
const SKETCH_LENGTH = 6;

export const presentation: Presentation<RunnerWorld> = {
  name: 'runner',
  text,
  styles: styles,
  ratio: () => SCENE.width / SCENE.height,
  createView,
  intro,
  pad,
  sound,
  tune,
  announce(_, facts, stage) {
    for (const { type, value } of facts) {
      if (type === 'hit') return stage.say('runner.hp', { hp: value! });
      if (type === 'signalled') return named(stage, 'runner.coming');
      if (type === 'arrived') return named(stage, 'runner.save');
      if (type === 'rescue') return stage.say('runner.safe', { points: POINTS.rescue });
    }
    return undefined;
  },
  describe: (world, { say }) =>
    say('runner.board', {
      yards: world.resources.yardsLeft,
      hp: playerOf(world).player.hp,
      cows: all(world, 'cow').length,
    }),
  sketch({ options: { size }, resources: { ending, yardsLeft } }) {
    const behind = Math.floor(((size - yardsLeft) / size) * SKETCH_LENGTH);
    if (ending === 'finish') return `${'🟩'.repeat(SKETCH_LENGTH)}🏁🎉`;
    return `${'🟩'.repeat(behind)}${ending ? '🐄' : '🏃'}${'⬜'.repeat(SKETCH_LENGTH - behind)}🏁`;
  },
  outcome({ options, resources: { ending, yardsLeft, bursts, rescues } }, stage) {
    return {
      title: ending ? named(stage, `runner.ending.${ending}`) : stage.say('lost'),
      detail: stage.say('runner.tally', { yards: options.size - yardsLeft, bursts, rescues }),
    };
  },
};
