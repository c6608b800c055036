import type { Generated, Kysely } from 'kysely';
import type { Pool } from 'pg';

/** `docs/leaderboard-server.md` says what each is for. Times are in milliseconds since 1970. */
export interface Tables {
  lists: { id: string; game: string; board: string; rules: string };
  /** `id` is a hash of the token. `name` is empty once the player has removed their lines. */
  players: { id: string; name: string; banned: Generated<number> };
  claims: { print: string; player: string };
  /** `round` is the day within which attempts are counted, or empty where they never come back. */
  posts: { list: string; player: string; print: string; round: string; follows: string | null };
  lines: {
    id: Generated<number>;
    list: string;
    player: string;
    score: number;
    day: string;
    posted: number;
    sealed_until: number;
    hidden: Generated<number>;
    recording: string;
  };
  /** Made from `lines`. `seniority` is the line's id negated, so that one index gives the order. */
  standings: {
    player: string;
    list: string;
    span: string;
    score: number;
    seniority: number;
    sealed_until: number;
  };
}

export type Queries = Kysely<Tables>;

export interface Database {
  queries: Queries;
  /** Only on PostgreSQL. */
  pool?: Pool;
}
