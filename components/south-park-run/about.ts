import { describe } from '../kit/about.js';
import { rules } from './rules/index.js';
import { text } from './text.js';

const described = describe(
  { rules, text, titleKey: 'runner.title' },
  {
    description:
      'Outrun a cattle stampede down a snowy street, and keep a small friend out of its way.',
    names: ['runner', 'run', 'south-park', 'moo-ve-it'],
    box: { width: 900, height: 690, leastHeight: 480, leastBare: 370, ratio: '18/11', pad: 144 },
    settings: {
      size: {
        label: 'Length of the course',
        help: 'In yards. A yard passes each second.',
        note: '`small` is 40, `medium` 70 and `large` 120.',
      },
      difficulty: {
        label: 'Difficulty',
        help: 'How thick the herd comes, and how much a knock costs.',
      },
      throwing: {
        label: 'Throwing',
        help: 'Switch it off, and no one is thrown and nothing bursts.',
      },
      rescue: { label: 'Rescue', help: 'Switch it off, and there is no friend to protect.' },
      collect: {
        label: 'Treats to collect',
        help: 'So many treats lie along the course, each worth 25 points.',
      },
      'goal-score': {
        label: 'Score to win',
        help: 'The finish wins only with so many points.',
        note: 'The points for hit points count.',
      },
      position: {
        label: 'Drawn course',
        help: 'Up to seven rows of . (nothing), # (hazard), * (treat), C (cow) and F (friend). A column is a yard.',
        note: 'The far side is first. A cow sets off, and the friend comes, as the mark comes into view. It overrides `size` and `collect`. Nothing else arrives, so there is no one to throw.',
      },
      hero: {
        label: 'Hero',
        help: 'An emoji or a picture, in place of our runner. A picture should face right.',
        isCast: true,
      },
      friend: {
        label: 'Friend to protect',
        help: 'The name of whom the player looks after.',
        beside: 'friend-face',
      },
      'friend-face': {
        label: 'Friend’s face',
        help: 'An emoji or a picture for that friend.',
        isCast: true,
      },
      herd: { label: 'Herd', help: 'Emoji or pictures, in place of the cows.', isCast: true },
      'herd-name': {
        label: 'Name of the herd',
        help: 'What the game calls them, such as cats.',
        beside: 'herd',
      },
      hazards: { label: 'Hazards', help: 'Emoji or pictures, in place of the poop.', isCast: true },
      'hazard-name': {
        label: 'Name of the hazards',
        help: 'What the game calls them, such as puddles.',
        beside: 'hazards',
      },
      treats: {
        label: 'Treats',
        help: 'Emoji or pictures, in place of our sweets. They show once there are treats to collect.',
        isCast: true,
      },
      'treat-name': {
        label: 'Name of the treats',
        help: 'What the game calls them, such as biscuits.',
        beside: 'treats',
      },
      crowd: {
        label: 'Crowd',
        help: 'Emoji or pictures, in place of the guests at the far side.',
        isCast: true,
      },
      backdrop: {
        label: 'Backdrop',
        help: 'Up to four pictures, farthest first, in place of the snowy town. Each repeats sideways.',
        note: 'Each is as high as the sky, so the nearer ones need a transparent top.',
      },
    },
    looks: {
      sky: { label: 'Sky', help: 'The colour of the sky.' },
      road: { label: 'Road', help: 'The colour of the ground that is run on.' },
    },
  },
);

export const about: typeof described = {
  ...described,
  // The usual title is about cows. These have another herd, or a drawn course with none.
  otherTitle: {
    title: text['runner.ownTitle'],
    titleKey: 'runner.ownTitle',
    when: { herd: '.', 'herd-name': '.', position: '^[^c]+$' },
  },
};
