// How features and pages read what the visitor has earned. Only `features/results` writes it.
import type { Book } from '../results/book.js';
import type { Result } from '../results/result.js';

/** A result as a page gets it. */
export interface GameResult {
  readonly id: string;
  /** As `YYYY-MM-DD`: a daily game's own date, or else the day on which it was played. */
  readonly date: string;
  readonly score: number;
  /** It is `unknown` for a line from the score table of an earlier release. */
  readonly status: Result['status'];
  /** It was given up by Restart. */
  readonly givenUp: boolean;
  /** The game used undo, a hint or the bot. */
  readonly assisted: boolean;
  /** As in `game-win`. */
  readonly counts: boolean;
  /** It would have counted, but its day or its campaign was over. */
  readonly late: boolean;
  /** The `rulesName` of its game, which in a series may be another element. */
  readonly rulesName: string;
  /** The slowest that it was played at. */
  readonly speed: number | 'step';
  /** Seconds of play, without pauses. Null if an earlier release kept it. */
  readonly duration: number | null;
  /** Which of the `attempts` it was, from 1. */
  readonly attempt: number | null;
  /** Null once it has made room for others. */
  readonly recording: string | null;
}

export interface Results {
  /** For the element's own rules. */
  readonly book: Book;
  /** For the rules of the visitor's game, which differ in a challenge. */
  readonly played: Book;
  /** What the stats and the calendar show: `book`, with that of the element's series. */
  readonly record: Book;
  recordingOf(result: Result): string | null;
}

/** A visitor's record under one set of rules, or in one series. */
export interface Stats {
  /** Games won, lost or given up. */
  readonly played: number;
  readonly won: number;
  /** The highest score made without help. */
  readonly best: number;
  /** Consecutive days with a finished daily game, up to today or yesterday. */
  readonly streak: number;
  readonly longestStreak: number;
}
