// What every answer of the server has in common.

/** The header by which an element tells the server's answers from those of a proxy. WordPress gets tokens in it. */
export const MARK = 'arcade-leaderboard';

export interface Refusal {
  code: string;
  error: string;
  /** When a prize that is `unopened` opens, in milliseconds since 1970. */
  opens?: number;
}
