import type { Say, Stage } from '../kit/index.js';

export const text = {
  // A hint names an action by the text of the same key.
  stop: 'Stay put',
  grab: 'Grab',
  'runner.title': 'Moo-ve It!',
  'runner.rules':
    'Reach the finish line. Cows and poop cost hit points. Grab a guest at the far side and throw them to burst a cow. When {friend} wanders in, grab the child and put them down at the far side: if a cow gets there first, the run is over.',
  'runner.keys':
    'Hold the arrow keys or WASD to run, or drag. Space, a click or a right-click grabs and throws. P pauses.',
  'runner.touch': 'Drag the stick or the scene to run. The round button grabs and throws.',
  'runner.dodge': 'Dodge the cows',
  'runner.toss': 'Throw guests at them',
  'runner.protect': 'Carry {friend} to safety',
  'runner.stick': 'Drag to run',
  'runner.hp': '{hp} HP',
  'runner.yards': '{yards} yd to go',
  'runner.press': 'Space: {action}',
  'runner.lift': 'Grab',
  'runner.throw': 'Throw',
  'runner.rescue': 'Put down',
  'runner.coming': '{friend} is coming!',
  'runner.save': 'Save {friend}!',
  'runner.carry': 'To the far side!',
  'runner.safe': 'Safe! +{points}',
  'runner.yuck': 'Yuck!',
  'runner.moo': 'MOO!',
  'runner.finish': 'FINISH',
  'runner.ending.finish': 'You outran the herd!',
  'runner.ending.hp': 'Flattened!',
  'runner.ending.friend': 'The cows got {friend}!',
  'runner.tally': 'Yards: {yards} · Cows burst: {bursts} · Rescues: {rescues}',
  'runner.board': 'Yards left: {yards}. Hit points: {hp}. Cows: {cows}.',
};

/** Says a text that holds the name of the child to protect. */
export const named = (stage: Stage, key: string): ReturnType<Say> =>
  stage.say(key, { friend: `${stage.settings.friend}` });
