// What follows from the visitor's results, for any feature that shows it.
import { dayNumber, today } from '../cabinet/calendar.js';
import { isUnderOwnRules } from '../cabinet/standing.js';
import type { CabinetState } from '../cabinet/state.js';
import type { Game } from '../core/game.js';
import { playedOut } from '../core/playback.js';
import { decode } from '../core/recording.js';
import { valuesOf } from '../core/values.js';
import { linkTo } from '../page/links.js';
import { nameOfRules } from '../page/storage/names.js';
import { EMPTY_BOOK, type Book } from '../results/book.js';
import { longestStreak, streakOn } from '../results/days.js';
import type { Result } from '../results/result.js';
import type { Context } from './feature.js';
import type { GameResult, Results, Stats } from './results.js';

const NONE: Results = {
  book: EMPTY_BOOK,
  played: EMPTY_BOOK,
  record: EMPTY_BOOK,
  recordingOf: () => null,
};

export const resultsOf = ({ offered }: Context): Results => offered('results')[0] ?? NONE;

/** What the visitor's game would come to if it stopped here. */
export function resultSoFar({
  own,
  day,
  late,
  toBeat,
}: CabinetState): Omit<Result, 'id' | 'order'> {
  const { terms, world, assisted, duration, attempt } = own;
  return {
    game: own.id,
    time: Date.now(),
    day: terms.stake === 'daily' ? terms.options.seed : day,
    score: world.score,
    status: world.reachedGoal ? 'won' : 'lost',
    steps: world.step,
    assisted,
    counts: !own.autoplayed && isUnderOwnRules(terms),
    late,
    speed: own.pace,
    duration,
    attempt,
    toBeat,
    unranked: world.options.players === 2 || terms.stake === 'practice' || undefined,
  };
}

const sum = (amounts: Book['played']): number => valuesOf(amounts).reduce((a, b) => a + b, 0);

export function statsOf(context: Context): Stats {
  const { own, settings } = context.state;
  const { played, won, best, days, longest } = resultsOf(context).record;
  return Object.freeze({
    played: sum(played),
    won: sum(won),
    best: best[own.pace] ?? 0,
    streak: streakOn(days, dayNumber(today(settings.timezone))),
    longestStreak: Math.max(longest, longestStreak(days)),
  });
}

/** Newest first. An earlier release's line for a game that has since gone on was no result. */
export function recentResults(context: Context): Result[] {
  const { results } = resultsOf(context).record;
  return results.filter(
    ({ cause, game }, place) =>
      cause ||
      (game !== context.state.own.id && results.findIndex((each) => each.game === game) === place),
  );
}

export function publicResults(context: Context): readonly GameResult[] {
  const { recordingOf } = resultsOf(context);
  const rulesName = nameOfRules(context.state);
  const results = recentResults(context).map((result) => {
    const { id, day, time, score, status, cause, assisted, counts, late, speed } = result;
    return Object.freeze<GameResult>({
      id,
      date: day ?? today(context.state.settings.timezone, time),
      score,
      status,
      givenUp: cause === 'restart',
      assisted,
      counts: counts && !late,
      late: counts && !!late,
      rulesName: result.rules ?? rulesName,
      speed: speed || 'step',
      duration: result.duration ?? null,
      attempt: result.attempt ?? null,
      // Read only if it is asked for.
      get recording() {
        return recordingOf(result);
      },
    });
  });
  return Object.freeze(results);
}

/** A result's game as it then stood, if its recording is still kept and these rules can play it. */
export function gameOf(context: Context, result: Result): Game | undefined {
  try {
    return playedOut(decode(resultsOf(context).recordingOf(result), [context.state.rules]));
  } catch {
    return undefined;
  }
}

/** A link to a recording, on the page of its result. Its day tells a pack which level it is for. */
export function linkFor(
  { host, state }: Context,
  recording: string | null,
  { day, page }: Pick<Result, 'day' | 'page'>,
): string {
  const { date, 'share-url': shared } = state.settings;
  const dated = recording && day && (date || page) ? `${recording}.${day}` : recording;
  // A result may have come in a link, so its page is only ever a path on this site.
  return linkTo(host, dated, shared || (page ? `/.${page}` : ''));
}

/** Puts a result back on the board, as the visitor's game. */
export function showResult(context: Context, result: Result): void {
  const { status, duration, counts } = result;
  const game = gameOf(context, result);
  if (!game) return;
  // A recording does not hold the time of a turn-based game.
  if (game.options.time && !game.rules.tickTime && duration) game.world.elapsed = duration * 1000;
  const finish = status === 'won' ? status : 'lost';
  context.ask.restore(game, { ...result, id: result.game, finish, autoplayed: !counts });
}
