// Replays a post's recording, and works out all that is stored of it.
import { configure } from '../../../../components/cabinet/attributes.js';
import { stepOf } from '../../../../components/core/log.js';
import { Playback } from '../../../../components/core/playback.js';
import { decode, type Run } from '../../../../components/core/recording.js';
import type { Rules } from '../../../../components/core/rules.js';
import { writtenOptions } from '../../../../components/core/versions.js';
import { dayOfSeed, endOfDay, presentDay } from '../days.js';
import { digest } from '../digest.js';
import { listOf, rulesOf, type List } from '../list.js';
import { counted, refuse } from '../refusal.js';

/** Two players may well make fewer inputs than this alike. */
const TELLING_INPUTS = 32;

/** What a recording cannot say about its list. */
export interface Post {
  recording: string;
  seed?: string | number;
  board?: string;
  attempts?: string | number | null;
  speed?: string | number;
  timezone?: string;
  day?: string;
}

export interface Case {
  post: Post;
  now: number;
  graceMs: number;
  maxSteps: number;
}

export interface Verdict {
  list: List;
  day: string;
  score: number;
  /** In the engine's own spelling. */
  recording: string;
  /** Until when it is not given out, or 0. */
  sealedUntil: number;
  /** Stands for the game, however its recording is spelt. */
  print: string;
  /** The print that it had when it was won, if it was played on. */
  printAtWin?: string;
  /** The prints of a long game, which are its first poster's. A copy with another ending shares one. */
  claims: string[];
  /** Chance cannot explain that another player has the same game. */
  unique: boolean;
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

/** Whatever the post says, the rules are those that were played. */
function listOfRun(latest: Rules, { options }: Run, post: Post): List {
  const { board, attempts, speed, timezone } = post;
  const asked = configure(latest, { seed: post.seed }).options.seed;
  const seed = asked === 'random' || asked === 'daily' ? asked : options.seed;
  return listOf(latest, { ...options, seed, board, attempts, speed, timezone });
}

function play(run: Run): { playback: Playback; scoredAt: number; wonAt: number } {
  const playback = new Playback(run);
  const { world } = playback.game;
  let [scoredAt, wonAt] = [0, 0];
  while (!playback.finished) {
    const { score, reachedGoal } = world;
    playback.advance();
    if (world.score > score) scoredAt = world.step;
    if (world.reachedGoal && !reachedGoal) wonAt = world.step;
  }
  return { playback, scoredAt, wonAt };
}

/** The game up to a step. Prints are stored, so what goes into one never changes. */
function printOf({ rules, options, log }: Run, step: number): { print: string; telling: boolean } {
  const inputs = log!.filter((entry) => stepOf(entry) < step);
  const game = [rules.tag, writtenOptions(rules, options).sort(), step, inputs];
  return { print: digest(JSON.stringify(game), 24), telling: inputs.length >= TELLING_INPUTS };
}

/** With nothing new to come, or on a drawn course, the seed decides nothing, and there may be one solution. */
function hasChance({ rules, options }: Run): boolean {
  const { spawn, position } = options as { spawn?: boolean; position?: string | null };
  return spawn !== false && !(position && rules.tag === 'south-park-run');
}

export function judge({ post, now, graceMs, maxSteps }: Case, games: readonly Rules[]): Verdict {
  // A game that the server has yet to be given is no fault of the recording's.
  const tag = /^\d+\.([a-z][\w-]*)\./.exec(post.recording)?.[1];
  if (tag) rulesOf(games, tag);
  const run = orRefuse(() => decode(post.recording, games));
  if (!run.log) refuse('recording', 'The recording is a summary: it has a score, but no moves.');
  if (run.steps > maxSteps) {
    refuse('steps', `The game is too long: the limit is ${counted(maxSteps)} steps.`);
  }
  const list = listOfRun(rulesOf(games, run.rules.tag), run, post);
  const day = list.daily
    ? dayOfSeed(run.options.seed, list.zone, now, graceMs)
    : presentDay(list.zone, now, post.day);

  const { playback, scoredAt, wonAt } = orRefuse(() => play(run));
  const { world, recording } = playback.game;
  if (!world.over && !world.reachedGoal) refuse('recording', 'The game is neither won nor over.');
  if (!world.score) refuse('recording', 'The game has no score.');

  const prints = [run.steps, wonAt, scoredAt].map((step) => printOf(run, step));
  const [{ print }, atWin] = prints;
  const telling = prints.filter(({ telling }) => telling).map(({ print }) => print);
  return {
    list,
    day,
    score: world.score,
    recording: recording!,
    sealedUntil: list.attempts ? endOfDay(day, list.zone) + graceMs : 0,
    print,
    printAtWin: wonAt && wonAt < run.steps ? atWin.print : undefined,
    // In one order, so that two posts cannot each wait for the other.
    claims: [...new Set(telling)].sort(),
    unique: list.random && hasChance(run),
  };
}
