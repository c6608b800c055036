// A released migration is never edited: add the next one. Kysely runs SQLite's in no transaction,
// so each step must be safe to run again after a crash.
import { Migrator, sql, type Migration } from 'kysely';
import type { Database, Queries } from './tables.js';

function firstTables(postgres: boolean): string[] {
  const serial = postgres ? 'bigserial primary key' : 'integer primary key autoincrement';
  const byKey = postgres ? '' : 'without rowid';
  const list = 'list text not null references lists (id) on delete cascade';
  return [
    `create table if not exists lists (
      id text primary key, game text not null, board text not null, rules text not null
    ) ${byKey}`,
    `create table if not exists players (
      id text primary key, name text not null, banned integer not null default 0
    ) ${byKey}`,
    `create table if not exists claims (print text primary key, player text not null) ${byKey}`,
    `create table if not exists posts (
      ${list}, player text not null, print text not null, round text not null, follows text,
      primary key (list, player, print)
    ) ${byKey}`,
    `create table if not exists lines (
      id ${serial}, ${list}, player text not null, score bigint not null, day text not null,
      posted bigint not null, sealed_until bigint not null, hidden integer not null default 0,
      recording text not null
    )`,
    'create index if not exists lines_of_player on lines (player)',
    'create index if not exists lines_of_list on lines (list, id)',
    `create table if not exists standings (
      player text not null, ${list}, span text not null, score bigint not null,
      seniority bigint not null, sealed_until bigint not null,
      primary key (player, list, span)
    ) ${byKey}`,
    `create index if not exists standings_in_order
      on standings (list, span, score, seniority, sealed_until)`,
    // The shape that rate-limiter-flexible expects. A crash may empty it.
    ...(postgres
      ? [
          `create unlogged table if not exists request_counts (
            key varchar(255) primary key, points integer not null default 0, expire bigint
          )`,
        ]
      : []),
  ];
}

const running = (statements: string[]): Migration => ({
  async up(queries: Queries) {
    for (const statement of statements) await sql.raw(statement).execute(queries);
  },
});

/** Brings a database up to date. Processes that start together take turns. */
export async function migrate({ queries, pool }: Database): Promise<void> {
  const migrations = { '001 first tables': running(firstTables(!!pool)) };
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db: queries, provider }).migrateToLatest();
  if (!error) return;
  const isNewer = /previously executed migration/.test(`${error}`);
  throw isNewer ? new Error('A newer arcade-leaderboard has upgraded it', { cause: error }) : error;
}
