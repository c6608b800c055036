// What the element and its server say to each other. The server's OpenAPI document has the rest.
import type { Refusal } from '../page/server/protocol.js';

export { MARK, type Refusal } from '../page/server/protocol.js';

export const PERIODS = ['day', 'yesterday', 'week', 'all'] as const;

export type Period = (typeof PERIODS)[number];

/** Counting further down a list would cost more the longer it is. */
export const LAST_EXACT_RANK = 10_000;

/** In minutes: how long after midnight a daily list takes yesterday's game, by default. */
export const USUAL_GRACE = 60;

/** In characters: the name that keeps two lists of the same rules apart. */
export const LONGEST_BOARD = 60;

/** What a hidden name is shown as, in any language. */
export const NO_NAME = '•••';

export interface Row {
  line: number;
  /** Null below `LAST_EXACT_RANK`. */
  rank: number | null;
  name: string;
  score: number;
  watchable: boolean;
  /** Whether its game has been replayed. A server that replays before it lists leaves this out. */
  checked?: boolean;
}

export interface Standings {
  rows: Row[];
  you: Row | null;
  /** This server's, in minutes. */
  grace?: number;
  /** The server takes no guest's score. */
  membersOnly?: boolean;
}

export interface Receipt {
  /** What the replay gave. */
  score: number;
  /** The score of the player's line, which an earlier game may hold. Null if they have none. */
  best: number | null;
  rank: number | null;
  /** The date that a daily game counts for, if that is over. */
  pastDay: string | null;
}

/** A verdict on the game itself. After any other refusal, the same game may be taken later. */
export const isFinal = (refusal?: Refusal): boolean =>
  /^(recording|steps|size|day|attempts|taken)$/.test(`${refusal?.code}`);
