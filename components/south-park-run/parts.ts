// Which parts a run has, and which of them the page has made its own.
import type { Stage } from '../kit/index.js';
import { treatCount } from './rules/layout.js';
import type { RunnerOptions } from './rules/world.js';

/** By the attribute that holds its faces. */
export type Role = 'hero' | 'friend-face' | 'herd' | 'hazards' | 'crowd' | 'treats';

type Dressed = Pick<Stage, 'settings'>;

export const facesOf = ({ settings }: Dressed, role: Role): string[] =>
  [settings[role] as string].flat().filter(Boolean);

export const isOwn = (stage: Dressed, role: Role): boolean => !!facesOf(stage, role)[0];

/** The parts that have names, each with the attribute that gives one. */
export const NAMED = { herd: 'herd-name', hazards: 'hazard-name', treats: 'treat-name' };

export type Named = keyof typeof NAMED;

/** Whether the course has any. */
export const has = (options: RunnerOptions, role: Named): boolean =>
  role === 'treats'
    ? treatCount(options) > 0
    : (options.position?.includes(role === 'herd' ? 'C' : '#') ?? true);

/** Whether it has our cows, or our poop, under their own name. */
export const hasOurs = (options: RunnerOptions, stage: Dressed, role: Named): boolean =>
  has(options, role) && !isOwn(stage, role) && !stage.settings[NAMED[role]];
