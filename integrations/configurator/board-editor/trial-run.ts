// Has the runner's bot run a drawn course. There is no chance in one, so a single run tells all.
import { Game } from '../../../components/core/game.js';
import { FULL_HP, POINTS } from '../../../components/south-park-run/rules/figures.js';
import { rules } from '../../../components/south-park-run/rules/index.js';
import { treatCount } from '../../../components/south-park-run/rules/layout.js';
import type { Ending, RunnerOptions } from '../../../components/south-park-run/rules/world.js';
import { counted } from './counted.js';

export interface Trial {
  ending: Ending;
  /** The one in which it ended, from 1. */
  yard: number;
  score: number;
  collected: number;
  /** Null for a run that is too long to record. */
  recording: string | null;
}

/** With every treat, every rescue and no harm. A course may well not allow all of them at once. */
export function mostPoints(options: RunnerOptions): number {
  const rescues = options.rescue ? options.position!.split('F').length - 1 : 0;
  return (
    options.size * POINTS.yard +
    treatCount(options) * POINTS.treat +
    rescues * POINTS.rescue +
    FULL_HP * POINTS.hp
  );
}

/** Yields after each tick, and tells how many yards are behind it. */
export function* trialRun(
  options: RunnerOptions,
  reached?: (yards: number) => void,
): Generator<void, Trial> {
  const game = new Game(rules, { ...options, seed: 'trial' });
  while (!game.world.over) {
    const action = game.hint();
    if (action) game.input(action);
    game.tick();
    yield reached?.(options.size - game.world.resources.yardsLeft);
  }
  const { ending, yardsLeft, score, collected } = game.state;
  const yard = Math.min(options.size, options.size - yardsLeft + 1);
  return { ending: ending!, yard, score, collected, recording: game.recording };
}

/** A person may do better than the bot, so its failure alone proves nothing. */
export function judgeTrial(
  { ending, score }: Trial,
  options: RunnerOptions,
): 'won' | 'impossible' | 'unsure' {
  const goal = options['goal-score'] ?? 0;
  if (goal > mostPoints(options)) return 'impossible';
  return ending === 'finish' && score >= goal ? 'won' : 'unsure';
}

const MISHAPS = { hp: 'ran out of hit points', friend: 'lost the friend to the herd' };

export const points = (count: number): string => counted(count, 'point');

export function describeTrial(
  { ending, yard, score, collected }: Trial,
  options: RunnerOptions,
): string {
  if (ending !== 'finish') return `The bot ${MISHAPS[ending]} at yard ${yard} of ${options.size}`;
  const [treats, lacking] = [treatCount(options), (options['goal-score'] ?? 0) - score];
  const haul = treats ? ` and ${collected} of ${counted(treats, 'treat')}` : '';
  const short = lacking > 0 ? `, ${points(lacking)} short of the goal` : '';
  return `The bot finished with ${points(score)}${haul}${short}`;
}
