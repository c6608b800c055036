// Reads and replays a recording, for a list or for a prize.
import { stepOf } from '../../components/core/log.js';
import { Playback } from '../../components/core/playback.js';
import { decode, type Run } from '../../components/core/recording.js';
import type { Rules } from '../../components/core/rules.js';
import { writtenOptions } from '../../components/core/versions.js';
import { digest } from './digest.js';
import { rulesOf } from './list.js';
import { counted, refuse } from './refusal.js';

/** Two players may well make fewer inputs than this alike. */
const TELLING_INPUTS = 32;

/** A random seed has eight characters. A longer one is the client's own, and could fill the disk. */
const LONGEST_RANDOM_SEED = 200;

export interface Circumstances {
  games: readonly Rules[];
  now: number;
  graceMs: number;
  maxSteps: number;
}

/** The engine's errors say what is wrong with a recording. */
function orRefuse<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { message } = error as Error;
    return refuse(message.includes('needs a newer') ? 'newer' : 'recording', message);
  }
}

export function readRun(recording: string, { games, maxSteps }: Circumstances): Run {
  // A game that the server has yet to be given is no fault of the recording's.
  const tag = /^\d+\.([a-z][\w-]*)\./.exec(recording)?.[1];
  if (tag) rulesOf(games, tag);
  const run = orRefuse(() => decode(recording, games));
  if (!run.log) refuse('recording', 'The recording is a summary: it has a score, but no moves.');
  if (run.steps > maxSteps) {
    refuse('steps', `The game is too long: the limit is ${counted(maxSteps)} steps.`);
  }
  return run;
}

/** The seed of a run's list or prize. Unless that is `random` or `daily`, it is the one that was played. */
export function seedAsSet({ options: { seed } }: Run, set: string): string {
  if (set === 'random' && seed.length > LONGEST_RANDOM_SEED) {
    refuse('recording', `The seed is too long: the limit is ${LONGEST_RANDOM_SEED} characters.`);
  }
  return set === 'random' || set === 'daily' ? set : seed;
}

export const play = (run: Run): { game: Playback['game']; scoredAt: number; wonAt: number } =>
  orRefuse(() => {
    const playback = new Playback(run);
    const { world } = playback.game;
    let [scoredAt, wonAt] = [0, 0];
    while (!playback.finished) {
      const { score, reachedGoal } = world;
      playback.advance();
      if (world.score > score) scoredAt = world.step;
      if (world.reachedGoal && !reachedGoal) wonAt = world.step;
    }
    return { game: playback.game, scoredAt, wonAt };
  });

/** The game up to a step. Prints are stored, so what goes into one never changes. */
export function printOf(
  { rules, options, log }: Run,
  step: number,
): { print: string; telling: boolean } {
  const inputs = log!.filter((entry) => stepOf(entry) < step);
  const game = [rules.tag, writtenOptions(rules, options).sort(), step, inputs];
  return { print: digest(JSON.stringify(game), 24), telling: inputs.length >= TELLING_INPUTS };
}

/** With nothing new to come, or on a drawn course, the seed decides nothing, and there may be one solution. */
export function hasChance({ rules, options }: Run): boolean {
  const { spawn, position } = options as { spawn?: boolean; position?: string | null };
  return spawn !== false && !(position && rules.tag === 'south-park-run');
}
