import { isEmoji } from '../core/lists.js';
import type { Presentation, Stage } from '../kit/index.js';
import { facesOf, has, hasOurs, type Role } from './parts.js';
import { POINTS } from './rules/figures.js';
import type { RunnerWorld } from './rules/world.js';
import { styles } from './styles/index.js';
import { text } from './text.js';
import { createView } from './view/index.js';
import { intro } from './view/intro.js';
import { pad } from './view/pad.js';
import { SCENE } from './view/painter.js';
import { describe, explain, haulOf, named, reword, sayHaul, tally } from './wording.js';
import { sound, tune } from './sounds.js';

/** The course in a share's picture, in emoji. */
const SKETCH_LENGTH = 6;

function sketch(world: RunnerWorld, stage: Stage): string {
  const { options, resources } = world;
  const { size } = options;
  const emojiOf = (role: Role): string | undefined => facesOf(stage, role).find(isEmoji);
  const behind = Math.floor(((size - resources.yardsLeft) / size) * SKETCH_LENGTH);
  const blow = hasOurs(options, stage, 'herd') ? '🐄' : '💥';
  const here = resources.ending ? blow : (emojiOf('hero') ?? '🏃');
  const course =
    resources.ending === 'finish'
      ? `${'🟩'.repeat(SKETCH_LENGTH)}🏁${world.reachedGoal ? '🎉' : ''}`
      : `${'🟩'.repeat(behind)}${here}${'⬜'.repeat(SKETCH_LENGTH - behind)}🏁`;
  return has(options, 'treats')
    ? `${course}\n${emojiOf('treats') ?? '⭐'} ${haulOf(world, stage)}`
    : course;
}

export const presentation: Presentation<RunnerWorld> = {
  name: 'runner',
  text,
  reword,
  styles: styles,
  ratio: () => SCENE.width / SCENE.height,
  createView,
  explain,
  intro,
  pad,
  sound,
  scoring: ['collected', 'burst', 'rescue'],
  tune,
  announce(world, facts, stage) {
    for (const { type, value } of facts) {
      if (type === 'hit') return named(stage, 'hp', { hp: value! });
      if (type === 'signalled') return named(stage, 'coming');
      if (type === 'arrived') return named(stage, 'save');
      if (type === 'rescue') return named(stage, 'safe', { points: POINTS.rescue });
      // A voice could not keep up with each of a trail.
      if (type === 'collected' && value! % 5 === 0) return `${sayHaul(world, stage)}`;
    }
    return undefined;
  },
  describe,
  sketch,
  outcome(world, stage) {
    const { ending } = world.resources;
    const points = world.options['goal-score']! - world.score;
    const title =
      ending === 'finish' && !world.reachedGoal
        ? stage.say('shortBy', { points })
        : ending && named(stage, `ending.${ending}`);
    return { title: title ?? stage.say('lost'), detail: tally(world, stage) };
  },
};
