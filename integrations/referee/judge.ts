// Replays a post's recording, and works out all that is stored of it.
import { configure } from '../../components/cabinet/attributes.js';
import { dayOfSeed, endOfDay, presentDay } from './days.js';
import { listOf, rulesOf, type List } from './list.js';
import { refuse } from './refusal.js';
import { hasChance, play, printOf, readRun, seedAsSet, type Circumstances } from './play.js';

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
  prints: string[];
  /** Chance cannot explain that another player has the same game. */
  unique: boolean;
}

export function judge(post: Post, circumstances: Circumstances): Verdict {
  const { games, now, graceMs } = circumstances;
  const run = readRun(post.recording, circumstances);
  const latest = rulesOf(games, run.rules.tag);
  const { board, attempts, speed, timezone } = post;
  const seed = seedAsSet(run, configure(latest, { seed: post.seed }).options.seed);
  // Whatever the post says, the rules are those that were played.
  const list = listOf(latest, { ...run.options, seed, board, attempts, speed, timezone });
  const day = list.daily
    ? dayOfSeed(run.options.seed, list.zone, now, graceMs)
    : presentDay(list.zone, now, post.day);

  const { game, scoredAt, wonAt } = play(run);
  const { world, recording } = game;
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
    prints: [...new Set(telling)].sort(),
    unique: list.random && hasChance(run),
  };
}
